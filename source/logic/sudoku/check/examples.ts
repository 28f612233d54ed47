import { classicGrid, type Grid, parseSize } from '../grid/index.js';

export interface Example {
  readonly name: string;
  /** What it shows. */
  readonly about: string;
  readonly grid: Grid;
}

function example(name: string, about: string, rows: string): Example {
  const cells = [...rows.replaceAll(' ', '')].map((symbol) => Number.parseInt(symbol, 11));
  return { name, about, grid: classicGrid(parseSize(Math.sqrt(cells.length)), cells) };
}

const withTopRow = (row: string): string =>
  `${row} 869153724 374982165 645819372 132765489 798234516 426397851 587641293 913528647`;
const SHIFTED = '123456789 234567891 345678912 456789123 567891234 678912345 789123456 891234567 912345678';

/** The 4×4 exercise's samples, and then grids that catch the usual faults of a checker. An `a` stands for 10. */
export const EXAMPLES: readonly Example[] = [
  example('Valid sample 1', "The exercise's first correct grid.", '3241 4132 1423 2314'),
  example('Valid sample 2', "The exercise's second correct grid.", '1234 3412 2143 4321'),
  example('Invalid sample', "The exercise's failing run: COL-1 and COL-2 are BAD.", '1234 3421 1234 4321'),
  example('Only 1s and 4s', 'It is no sudoku, but every unit adds up to 10.', '4114 1441 1441 4114'),
  example('Tens and zeros', 'Values outside 1 to 4 can add up to 10 too.', 'a000 00a0 0a00 000a'),
  example('Regions 2 and 3', 'Only REG-2, bottom left, is BAD. Numbering across says REG-3.', '3241 4132 1423 1314'),
  example('Wrong regions', 'Rows and columns are right, so only the regions catch it.', '1234 2341 3412 4123'),
  example('A solved 9×9', 'Every unit holds 1 to 9 once.', withTopRow('251476938')),
  example('Wrong 9×9 regions', 'Each row is the last one shifted, so only the regions fail.', SHIFTED),
  example('A distant repeat', 'No two equal values touch, so a check must sort first.', withTopRow('251476932')),
  example('A 0 in a 9×9', 'Nothing repeats, but a 0 is an empty cell: it is not VALID.', withTopRow('051476938')),
  example('A 10 in a 9×9', 'Nothing repeats, so only a check of the range catches it.', withTopRow('a51476938')),
];
