import { expect, test } from 'vitest';
import {
  allSame,
  Cat,
  deleteElement,
  largestAverage,
  Mood,
  scalarMultiply,
  Vector,
} from '../../source/logic/warmups/index.js';

test('allSame', () => {
  expect(
    allSame([
      [1, 1, 1],
      [6, 6],
    ]),
  ).toBe(true);
  expect(
    allSame([
      [1, 6, 1],
      [6, 6],
    ]),
  ).toBe(false);
});

test('largestAverage', () => {
  expect(
    largestAverage([
      [1.5, 2.3, 5.7],
      [12.5, -50.25],
    ]),
  ).toEqual([1.5, 2.3, 5.7]);
  expect(largestAverage([[], [-5], [-1, -2]])).toEqual([-1, -2]);
  expect(() => largestAverage([[]])).toThrow(RangeError);
});

function soundOf(mood) {
  const cat = new Cat('Siamese');
  const sounds = [];
  cat.setMood(mood);
  cat.talk((sound) => sounds.push(sound));
  return sounds.join('|');
}

test('a cat talks by its mood', () => {
  expect([Mood.SLEEPY, Mood.HUNGRY, Mood.ANGRY, Mood.HAPPY].map(soundOf)).toEqual([
    'meow',
    'RAWR!',
    'hsssss',
    'purrrr',
  ]);
  for (let turn = 0; turn < 200; turn++) expect(soundOf(Mood.CRAZY)).toMatch(/^[a-z]{10,25}$/);
});

test('a cat keeps its breed, and takes only the five moods', () => {
  const cat = new Cat('Manx');
  cat.setName('Tab');
  cat.setAge(3);
  expect(() => cat.setMood('bored')).toThrow(RangeError);
  expect([cat.getBreed(), cat.getName(), cat.getAge(), cat.getMood(), cat.setBreed]).toEqual([
    'Manx',
    'Tab',
    3,
    'sleepy',
    undefined,
  ]);
});

test('Vector', () => {
  const vector = new Vector(1, 2, 2);
  expect(vector.calculateMagnitude()).toBe(3);
  vector.setX(2);
  vector.setY(3);
  vector.setZ(6);
  expect([vector.getX(), vector.getY(), vector.getZ()]).toEqual([2, 3, 6]);
  expect(vector.calculateMagnitude()).toBeCloseTo(7, 12);
});

test('scalarMultiply changes its array, and deleteElement does not', () => {
  const values = [1, 2.5, 1];
  expect(scalarMultiply(values, 2)).toBeUndefined();
  expect(deleteElement(values, 2)).toEqual([5]);
  expect(values).toEqual([2, 5, 2]);
  expect(deleteElement(['a', 'b', 'a'], 'a')).toEqual(['b']);
});
