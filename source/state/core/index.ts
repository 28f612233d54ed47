// What the state of every screen is built from.

export * from './bind.js';
export * from './common-keys.js';
export * from './context.js';
export * from './dialogs.js';
export * from './effects.js';
export * from './flash.js';
export * from './key-lists.js';
export * from './load-grid.js';
export * from './movement.js';
export * from './outcome.js';
export * from './prompt.js';
export * from './routes.js';
export * from './rule-lists.js';
export * from './screen.js';
export * from './shown-step.js';
