// What the third release's manual added to the second's.
import { check, convert, explain, generate, rate, solve, type Variant } from 'gridtui';
import { same, unique } from './same.js';

const names: Variant[] = ['diagonal', 'jigsaw', 'killer', 'windoku', 'anti-knight', 'anti-king'];
for (const name of names) same(solve(generate({ variants: [name], seed: 1 }).puzzle).variants, [name]);

const variants: readonly Variant[] = ['diagonal', 'killer'];
const made = generate({ size: 6, variants, seed: 1 });
for (const result of [made, check(made.puzzle), unique(explain(made.puzzle)), unique(rate(made.puzzle))])
  same<readonly Variant[] | undefined>(result.variants, variants);
for (const form of ['solo', 'fpuzzles', 'sudokupad'] as const)
  same(solve(convert(made.puzzle, form)).solution, made.solution);
same(convert('3..1.1..1.2....4', 'rows'), '3 0 0 1\n0 1 0 0\n1 0 2 0\n0 0 0 4');
