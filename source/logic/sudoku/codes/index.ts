// The links and IDs that carry a puzzle with its rules.

export * from './clue-entries.js';
export * from './json.js';
export * from './rules-in-words.js';
export * from './understanding.js';
export * from './write-code.js';
