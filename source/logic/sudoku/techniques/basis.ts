// What every technique is built from.

export * from './finding.js';
export * from './phrases.js';
export * from './position.js';
export * from './scans.js';
export * from './step-figures.js';
