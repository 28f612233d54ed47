import { remembered } from '../../remembered.js';
import { parseTechnique } from '../techniques/table.js';
import { basicsLesson, linksLesson } from './concept-lessons.js';
import { isConcept } from './course.js';
import { exampleOf } from './exercise.js';
import { type LessonExample, techniqueSteps } from './lesson-steps.js';
import { EXAMPLE_COUNT } from './puzzles-by-technique.js';

export function exampleCount(id: string): number {
  return isConcept(id) ? 1 : EXAMPLE_COUNT;
}

function makeExample(id: string, index: number): LessonExample {
  if (isConcept(id)) return id === 'basics' ? basicsLesson() : linksLesson();
  const exercise = exampleOf(parseTechnique(id), index);
  return { exercise, steps: techniqueSteps(exercise) };
}

const examplesOf = remembered((id: string) => remembered((index: number) => makeExample(id, index)));

/** One of a lesson's examples, with its steps. The first has the plain, typical shape. */
export function lessonExample(id: string, index: number): LessonExample {
  return examplesOf(id)(index);
}
