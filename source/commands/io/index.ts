// What a command reads and writes.

export * from '../environment.js';
export * from './batch.js';
export * from './input.js';
export * from './output.js';
export * from './threads.js';
