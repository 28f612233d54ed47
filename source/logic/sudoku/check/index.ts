// GOOD, BAD and OPEN, and the reasons for them.

export * from './check.js';
export * from './examples.js';
export * from './marking.js';
export * from './report.js';
export * from './review.js';
