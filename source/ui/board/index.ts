// The sudoku board, for every screen that shows one.

export * from './board.js';
export * from './board-layout.js';
export * from './cell-look.js';
export * from './desk-looks.js';
export * from './draw-board.js';
export * from './grid-preview.js';
export * from './keypad.js';
export * from './large-letters.js';
export * from './legend.js';
export * from './pixels.js';
