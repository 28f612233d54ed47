import { type Random, sum } from '../common.js';

/** How the practice of one technique has gone. */
export interface Practice {
  readonly tries: number;
  /** With no hint and no wrong answer. */
  readonly right: number;
  /** Milliseconds, over all the tries. */
  readonly time: number;
  /** How often a game stalled where it was the easiest step, or took a hint for it. */
  readonly stalls: number;
}

/** A technique is listed once it has been met, in a lesson or in practice. */
export interface Progress {
  readonly techniques: Readonly<Record<string, Practice>>;
}

export const NO_PRACTICE: Practice = { tries: 0, right: 0, time: 0, stalls: 0 };

export function withPractice({ techniques }: Progress, id: string, more: Partial<Practice>): Progress {
  const old = techniques[id] ?? NO_PRACTICE;
  const add = (field: keyof Practice): number => old[field] + Math.floor(more[field] ?? 0);
  const total = { tries: add('tries'), right: add('right'), time: add('time'), stalls: add('stalls') };
  return { techniques: { ...techniques, [id]: total } };
}

/** Draws a technique, the more likely the more often it has been missed or stalled at. Any other still comes up. */
export function drawTechnique({ techniques }: Progress, ids: readonly string[], random: Random): string {
  const weights = ids.map((id) => {
    const { tries, right, stalls } = techniques[id] ?? NO_PRACTICE;
    // Each right answer works some of the stalls off.
    return 10 + Math.round((100 * (tries - right + 1)) / (tries + 2) + (200 * stalls) / (stalls + right + 2));
  });
  const drawn = random(sum(weights));
  return ids[weights.findIndex((_weight, at) => drawn < sum(weights.slice(0, at + 1)))];
}
