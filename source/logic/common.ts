// The small helpers that all parts of the program share.

export * from './arguments.js';
export * from './dates.js';
export * from './history.js';
export * from './input-error.js';
export * from './numbers.js';
export * from './random.js';
export * from './remembered.js';
export * from './words.js';
