import { requireArray, requireNumber, requireNumbers, requireRows, sum } from '../common.js';

/** Whether the numbers within each inner array are all the same. */
export function allSame(arrays: readonly (readonly number[])[]): boolean {
  requireRows(arrays, 'the input');
  return arrays.every((array) => array.every((value) => value === array[0]));
}

/** The inner array with the largest average, the first of them on a tie. Throws a RangeError if all are empty. */
export function largestAverage<Numbers extends readonly number[]>(arrays: readonly Numbers[]): Numbers {
  requireRows(arrays, 'the input');
  for (const array of arrays) requireNumbers(array, 'the values');
  const filled = arrays.filter((array) => array.length > 0);
  if (filled.length === 0) throw new RangeError('largestAverage needs an array with a number in it');
  const average = (array: Numbers): number => sum(array) / array.length;
  return filled.reduce((best, array) => (average(array) > average(best) ? array : best));
}

/** Multiplies every value by `scale`, in place. */
export function scalarMultiply(values: number[], scale: number): void {
  requireNumbers(values, 'the values');
  requireNumber(scale, 'the scale');
  for (let index = 0; index < values.length; index++) values[index] *= scale;
}

/** A new array without any occurrence of `target`. */
export function deleteElement<Item extends number | string>(values: readonly Item[], target: Item): Item[] {
  requireArray(values, 'the values');
  return values.filter((value) => value !== target);
}
