// What is remembered of the player.

export * from './best-times.js';
export * from './profile.js';
export * from './progress.js';
export * from './settings.js';
export * from './solved-games.js';
export * from './statistics.js';
