// A puzzle as a value: its cells, its rules, their geometry and their drawing.

export * from './area-sums.js';
export * from './areas.js';
export * from './automaton.js';
export * from './bits.js';
export * from './boxes.js';
export * from './combinations.js';
export * from './demands.js';
export * from './drawing.js';
export * from './figures.js';
export * from './fillings.js';
export * from './geometry.js';
export * from './grid.js';
export * from './patches.js';
export * from './rules.js';
export * from './size.js';
export * from './unit-names.js';
