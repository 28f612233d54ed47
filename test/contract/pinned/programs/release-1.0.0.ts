// What the first release's manual shows, with each type that the release exported.
import type {
  CheckResult,
  Deal,
  Explanation,
  Form,
  GeneratedPuzzle,
  GenerateOptions,
  Level,
  MatrixOdds,
  NotUnique,
  Rating,
  Rule,
  Size,
  SolveResult,
  Step,
  Sudoku,
  SudokuCheckerOptions,
  UniformLine,
} from 'gridtui';
import * as gridtui from 'gridtui';
import {
  Card,
  CardPile,
  check,
  convert,
  explain,
  generate,
  hint,
  rate,
  SudokuChecker,
  Suit,
  solve,
  Value,
} from 'gridtui';
import { allSame, Cat, deleteElement, largestAverage, Mood, scalarMultiply, Vector } from 'gridtui/warmups';
import { same, unique } from './same.js';

const puzzle = '3..1.1..1.2....4';
const rowsOf = (text: string): number[][] => text.split(' ').map((row) => [...row].map(Number));
const [rows, rule, form, size, difficulty]: [Sudoku, Rule, Form, Size, Level] = [
  rowsOf('4114 1441 1441 4114'),
  'sum',
  'csv',
  9,
  'hard',
];

same<SolveResult>(solve(puzzle), { puzzle, status: 'unique', solution: '3241413214232314' });
same(solve('.'.repeat(16)).solution, null);
// @ts-expect-error: the declarations are real, and not any
solve(puzzle).status satisfies number;
const checked: CheckResult = check(puzzle);
same([checked.verdict, checked.rule, checked.puzzle], ['INCOMPLETE', 'strict', puzzle]);
same(checked.units[0], { id: 'REG-1', status: 'OPEN' });
same(check(rows, rule).verdict, 'VALID');
const explained: Explanation | NotUnique = explain(puzzle);
same('status' in explained ? explained.status : [explained.steps.length, explained.solved], [10, true]);
const [step]: Step[] = unique(hint(puzzle)).steps.slice(-1);
same([step.place, step.eliminate], [[{ row: 3, column: 2, digit: 4 }], []]);
same([step.technique, step.text.length > 0, step.proof.length > 0], ['hidden-single', true, true]);
same(convert(puzzle, form), '3,0,0,1\n0,1,0,0\n1,0,2,0\n0,0,0,4');
for (const each of ['line', 'grid', 'json', 'sdk'] as const) same(convert(convert(puzzle, each), 'line'), puzzle);
const options: GenerateOptions = { size, difficulty, seed: 'monday' };
const made: GeneratedPuzzle = generate(options);
const rated: Rating = unique(rate(made.puzzle));
same(
  [rated.level, rated.rating, rated.solved, solve(made.puzzle).solution],
  ['hard', made.rating, true, made.solution],
);
same(rate('.'.repeat(16)), { puzzle: '.'.repeat(16), status: 'multiple' });
try {
  same(solve('no grid').status, 'none');
} catch (error) {
  same(error instanceof RangeError, true);
}

const grid = rowsOf('123 456 789');
same(gridtui.sort([3, 1, 2]), [1, 2, 3]);
same(gridtui.uniqueEntries([1, 2, 1]), false);
same(gridtui.getColumn(grid, 0), [1, 4, 7]);
same(gridtui.flatten(grid), [1, 2, 3, 4, 5, 6, 7, 8, 9]);
same(gridtui.subGrid(grid, 1, 1, 2), rowsOf('56 89'));
same(gridtui.isSudoku(grid), false);

const lines = ['3 2 4 1', '4 1 3 2', '1 4 2 3', '2 3 1 4'];
const said: string[] = [];
const terms: SudokuCheckerOptions = { size: 4, rule: 'strict', askAgain: false };
const checker = new SudokuChecker(
  () => lines.shift(),
  (text) => said.push(text),
  terms,
);
checker.displayGrid();
checker.getGrid();
same([checker.checkGrid(), said.join('').endsWith('SUDO:VALID\n')], ['VALID', true]);

const pile = new CardPile();
pile.addToBottom(new Card(Suit.SPADES, Value.ACE));
pile.addToBottom(new Card(Suit.HEARTS, Value.TEN));
same(pile.toString(), '0.AS 1.10H');
same(pile.find(Suit.CLUBS, Value.TWO), -1);
same([pile.get(1).getValue(), pile.remove(0).getSuit(), pile.isEmpty()], [Value.TEN, Suit.SPADES, false]);
same<number[]>(
  [Suit.CLUBS, Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS, Value.TWO, Value.JACK, Value.ACE],
  [0, 1, 2, 3, 0, 9, 12],
);
same([...CardPile.makeFullDeck('k3x9')].length, 52);
const dealt: Deal = gridtui.deal(5, 'k3x9');
same([dealt.seed, dealt.players, dealt.piles[0][1], dealt.winner], ['k3x9', 5, 'AS', 1]);
same(gridtui.seatOdds(3), ['18/52', '17/52', '17/52']);

same(gridtui.createMatrix(3, 'k3x9'), 'AZZAZAAZZ');
same(gridtui.formatMatrix('AZZZAAAAAZAAZZZZ'), 'AZZZ\nAAAA\nAZAA\nZZZZ');
same<UniformLine>(gridtui.findUniformLines('AZZZAAAAAZAAZZZZ')[0], { kind: 'row', index: 2, letter: 'A' });
same<MatrixOdds>(gridtui.matrixOdds(3), { row: 296 / 512, column: 296 / 512, diagonal: 224 / 512 });

same(allSame(rowsOf('111 66')), true);
same(largestAverage(rowsOf('123 91 4')), [9, 1]);
same(deleteElement(['a', 'b', 'a'], 'a'), ['b']);
const vector = new Vector(9, 9, 9);
vector.setX(0);
vector.setY(3);
vector.setZ(4);
same([vector.getX(), vector.getY(), vector.getZ(), vector.calculateMagnitude()], [0, 3, 4, 5]);
const values = [1, 2];
scalarMultiply(values, 3);
same(values, [3, 6]);
const sounds: string[] = [];
const cat = new Cat('Manx');
cat.setName('Tom');
cat.setAge(3);
cat.setMood(Mood.HAPPY);
cat.talk((sound) => sounds.push(sound));
same([cat.getBreed(), cat.getName(), cat.getAge(), cat.getMood(), sounds], ['Manx', 'Tom', 3, Mood.HAPPY, ['purrrr']]);
same<string[]>([Mood.SLEEPY, Mood.HUNGRY, Mood.ANGRY, Mood.CRAZY], ['sleepy', 'hungry', 'angry', 'crazy']);
