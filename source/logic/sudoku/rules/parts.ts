// What a rule is made of.

export * from '../grid/bits.js';
export * from '../grid/demands.js';
export * from '../grid/figures.js';
export * from '../grid/patches.js';
export * from './kind.js';
export * from './shapes.js';
