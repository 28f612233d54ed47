// What the picture of every screen is built from.

export * from '../theme/ascii.js';
export * from '../theme/colours.js';
export * from '../theme/roles.js';
export * from '../theme/theme.js';
export * from '../view.js';
export * from './bars.js';
export * from './button.js';
export * from './canvas.js';
export * from './clickable.js';
export * from './drawing.js';
export * from './error-catcher.js';
export * from './frame.js';
export * from './lines.js';
export * from './panel.js';
export * from './paragraph.js';
export * from './passages.js';
export * from './row.js';
export * from './text-field.js';
