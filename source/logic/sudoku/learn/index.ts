// Lessons and practice.

export * from './course.js';
export * from './exercise.js';
export * from './judge.js';
export * from './lesson-examples.js';
export * from './lesson-steps.js';
export * from './lesson-text.js';
export * from './pattern-faults.js';
