// GOOD, BAD and OPEN, and the reasons for them.

export * from './cases.js';
export * from './check.js';
export * from './examples.js';
export * from './marking.js';
export * from './report.js';
export * from './review.js';
