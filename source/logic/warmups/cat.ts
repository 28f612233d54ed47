import { createRandom, drawSeed, range, requireThat } from '../common.js';

/** The five moods of a cat. */
export enum Mood {
  SLEEPY = 'sleepy',
  HUNGRY = 'hungry',
  ANGRY = 'angry',
  HAPPY = 'happy',
  CRAZY = 'crazy',
}

const SOUNDS = { sleepy: 'meow', hungry: 'RAWR!', angry: 'hsssss', happy: 'purrrr' };
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

function babble(): string {
  const random = createRandom(drawSeed());
  return range(10 + random(16))
    .map(() => LETTERS[random(LETTERS.length)])
    .join('');
}

/** A cat. It starts nameless, aged 0 and sleepy. */
export class Cat {
  private readonly breed: string;
  private name = '';
  private age = 0;
  private mood = Mood.SLEEPY;

  /** The breed is set at birth and cannot change. */
  constructor(breed: string) {
    this.breed = breed;
  }

  /** The cat's breed. */
  getBreed(): string {
    return this.breed;
  }

  /** The cat's name. */
  getName(): string {
    return this.name;
  }

  /** Names the cat. */
  setName(name: string): void {
    this.name = name;
  }

  /** The cat's age. */
  getAge(): number {
    return this.age;
  }

  /** Throws a RangeError unless the age is a whole number, 0 or more. */
  setAge(age: number): void {
    if (!Number.isInteger(age) || age < 0) throw new RangeError('an age is a whole number, 0 or more');
    this.age = age;
  }

  /** The cat's mood. */
  getMood(): Mood {
    return this.mood;
  }

  /** Throws a RangeError for anything but the five moods. */
  setMood(mood: Mood): void {
    const moods = Object.values(Mood);
    if (!moods.includes(mood)) throw new RangeError(`a mood is one of ${moods.join(', ')}`);
    this.mood = mood;
  }

  /** Prints the sound of the cat's mood; for a crazy cat, 10 to 25 random letters. */
  talk(): void;
  /** Gives the sound to `write`, and prints nothing. */
  talk(write: (sound: string) => void): void;
  talk(write: (sound: string) => void = console.log): void {
    requireThat(typeof write === 'function', 'write', 'a function', write);
    write(this.mood === Mood.CRAZY ? babble() : SOUNDS[this.mood]);
  }
}
