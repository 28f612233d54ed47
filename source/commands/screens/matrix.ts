import { existsSync } from 'node:fs';
import { attempt, InputError, quote, wholeNumber } from '../../logic/common.js';
import { describeLines, findUniformLines } from '../../logic/matrix/lines.js';
import { createMatrix, formatMatrix, MATRIX_SIZE, sizeOf } from '../../logic/matrix/matrix.js';
import { parseMatrix } from '../../logic/matrix/parse-matrix.js';
import { MOST_CHARACTERS } from '../../logic/sudoku/formats/reading.js';
import { answerReader, aside, hasScreen, isTerminal, parseFile, STDIN } from '../io/index.js';
import { print, printJson, seedOrShown, write } from '../io/output.js';
import { type Flags, Subcommand } from '../subcommand.js';
import { openScreen } from './open-screen.js';

/** Beside JSON, the question must stay off standard output. */
function askForSize(json: boolean | undefined): number {
  const isTyped = isTerminal(STDIN);
  const show = json ? (text: string): unknown => isTyped && aside(text) : write;
  const readAnswer = answerReader(show);
  for (;;) {
    show('Enter the size for the matrix: ');
    const answer = readAnswer();
    if (answer === undefined) throw new InputError('the input ended before a size was given');
    const size = attempt(() => wholeNumber(answer, MATRIX_SIZE));
    if (typeof size === 'number') return size;
    if (!isTyped) throw size;
    show(`Sorry, ${size.message}. Please try again.\n`);
  }
}

function printMatrix(letters: string, seed: string | null, json: boolean | undefined): void {
  const lines = findUniformLines(letters);
  if (json) printJson({ seed, size: sizeOf(letters), matrix: letters, lines });
  else print([formatMatrix(letters), '', ...describeLines(lines).map(({ text }) => text)].join('\n'));
}

async function run(given: string | undefined, flags: Flags & { readonly letters?: string }): Promise<void> {
  const { seed, letters: typed, plain, json } = flags;
  // Whatever was meant as a number is a size, even a bad one.
  const isFile = given !== undefined && (given === '-' || !/^[-+]?[\d.,]*$/.test(given));
  if (isFile && typed) throw new InputError('a FILE and --letters each give a matrix; use one of them');
  if (isFile && given !== '-' && !/[./\\]/.test(given) && !existsSync(given))
    throw new InputError(`${quote(given)} is no file, and no size from 1 to 1,000`);
  const letters = isFile ? parseFile(given, parseMatrix, MOST_CHARACTERS) : typed;
  const size = given === undefined || isFile ? undefined : wholeNumber(given, MATRIX_SIZE);
  if (letters && size && size !== sizeOf(letters))
    throw new InputError(`the size is given as ${size}, but --letters makes a matrix of size ${sizeOf(letters)}`);
  if (!plain && !json && hasScreen()) return openScreen(matrix, { screen: 'matrix', size, seed, letters });
  if (letters) return printMatrix(letters, seed ?? null, json);
  const side = size ?? askForSize(json);
  const drawn = seedOrShown(seed, json);
  printMatrix(createMatrix(side, drawn), drawn, json);
}

export const matrix = new Subcommand('matrix', 'roll As and Zs, and find the lines that are all alike')
  .argument('[SIZE]', 'from 1 to 1,000 (default: 4 on screen; else it is asked for), or a FILE with a matrix, or -')
  .withSeed()
  .option('--letters <ROWS>', 'a matrix of your own, with / between the rows', parseMatrix)
  .option('--plain', "print the exercise's output instead")
  .option('--json', 'print JSON instead')
  .withExample('gridtui matrix --letters AZZZ/AAAA/AZAA/ZZZZ --plain', 'gridtui matrix mine.txt')
  .action(run);
