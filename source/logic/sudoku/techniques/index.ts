// The steps by which a person solves a puzzle.

export * from './basis.js';
export * from './chains/chains.js';
export * from './deduce.js';
export * from './grade.js';
export * from './level.js';
export * from './table.js';
export * from './useful-steps.js';
export * from './worked-step.js';
