import fc from 'fast-check';
import { afterEach } from 'vitest';
import { cleanUp } from './pty.js';

fc.configureGlobal({ seed: 2026 });
afterEach(cleanUp);
