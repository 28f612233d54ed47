export { allSame, deleteElement, largestAverage, scalarMultiply } from './arrays.js';
export { Cat, Mood } from './cat.js';
export { Vector } from './vector.js';
