// What the second release's manual added to the first's.
import { convert, explain, generate, hint, rate, solve } from 'gridtui';
import { same, unique } from './same.js';

same(unique(rate(generate({ technique: 'x-wing', seed: 1 }).puzzle)).technique, 'x-wing');
same(generate({ size: 6, level: 'medium', seed: 1 }).level, 'medium');
same(solve(JSON.parse('[[3,null,null,1],[null,1,0,0],[1,0,2,0],[0,0,0,4]]')).solution, '3241413214232314');

const pencil = '13 12 34 12\n14 14 13 24\n13 34 12 23\n12 34 14 14';
same([unique(explain(pencil)).solved, unique(rate(pencil)).level], [true, 'easy']);
for (const form of ['pencil', 'java'] as const)
  same(convert(convert('3..1.1..1.2....4', form), 'line'), '3..1.1..1.2....4');

const [{ pattern, place }] = unique(hint('.241413214232314')).steps;
same(pattern.roles, [{ role: 'single', candidates: place }]);
same(
  pattern.links.map(({ after, off, on, reason }) => [after[0], off[0].row, on[0].digit, reason.length]),
  [],
);
