// The registry of rules, and what follows from it.

export * from './arrow.js';
export * from './chess.js';
export * from './dots.js';
export * from './kind.js';
export * from './outside.js';
export * from './registry.js';
export * from './runs.js';
export * from './samples.js';
export * from './shapes.js';
export * from './thermometer.js';
export * from './variants.js';
