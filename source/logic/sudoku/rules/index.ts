// The registry of rules, and what follows from it.

export * from './kind.js';
export * from './registry.js';
export * from './samples.js';
export * from './shapes.js';
export * from './variants.js';
