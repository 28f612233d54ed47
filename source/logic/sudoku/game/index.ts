// A game: its moves, its hints and its log.

export * from './board.js';
export * from './game.js';
export * from './hard-places.js';
export * from './hint.js';
export * from './log.js';
export * from './mistakes.js';
export * from './notes.js';
export * from './prepare.js';
