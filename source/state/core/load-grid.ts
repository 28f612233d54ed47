import { type Job, MOST_GRIDS_LISTED } from '../../logic/jobs.js';
import { creditOf } from '../../logic/sudoku/codes/understanding.js';
import { readGrids } from '../../logic/sudoku/formats/read.js';
import { ALL_ROWS_ADVICE, isFailure, type Reading, type ShortLink } from '../../logic/sudoku/formats/reading.js';
import { type Grid, isInRange } from '../../logic/sudoku/grid/grid.js';
import { kindName, variantsOf } from '../../logic/sudoku/rules/variants.js';
import { counted, grouped, printable } from '../../logic/words.js';
import type { Context } from './context.js';
import { ask, chooseFrom, confirm, waitFor } from './dialogs.js';
import { type ListItem, type Outcome, say } from './outcome.js';
import type { OpenedFile } from './routes.js';

// The ways to bring a grid to a screen: a paste or a file.

/** How a screen takes a grid. */
export interface GridLoader<State> {
  readonly anyValues: boolean;
  load(state: State, grid: Grid, context: Context): Outcome<State>;
}

function describeReading(reading: Reading): ListItem {
  if (isFailure(reading))
    return {
      label: reading.line ? `line ${reading.line}` : 'the rest',
      detail: reading.shortLink ? 'a short link' : 'unreadable',
    };
  const { line, grid } = reading;
  const detail = `${kindName(grid.size, variantsOf(grid.rules))}, ${counted(grid.cells.filter(Boolean).length, 'digit')}`;
  return { label: `line ${line}`, detail, about: creditOf(grid), preview: isInRange(grid) ? grid : undefined };
}

function askToFetch<State>(link: ShortLink, loader: GridLoader<State>, { linkHost }: Context): Outcome<State> {
  return confirm(`This short link holds no puzzle. Fetch it from ${linkHost}?`, ['No, stay offline', 'Fetch it'], () =>
    waitFor('Fetching the puzzle', { kind: 'fetch', link }, (state: State, grid, context) =>
      loader.load(state, grid, context),
    ),
  );
}

/** Takes the one grid that was read, or lists several to pick from. `source` names where they came from. */
function offerReadings<State>(
  state: State,
  readings: readonly Reading[],
  source: string,
  loader: GridLoader<State>,
  context: Context,
): Outcome<State> {
  const fileName = source.split(/[/\\]/).findLast(Boolean) ?? source;
  const name = printable(fileName.length > 60 ? `${fileName.slice(0, 57)}...` : fileName);
  const failures = readings.filter(isFailure);
  const complaint = (index: number): Outcome<State> =>
    say(`${name}: ${failures[index].error.replace(ALL_ROWS_ADVICE, '')}.`, 'bad');
  if (readings.every((each) => isFailure(each) && !each.shortLink)) return complaint(0);
  const choose = (current: State, index: number): Outcome<State> => {
    const reading = readings[index];
    if (isFailure(reading) && reading.shortLink) return askToFetch(reading.shortLink, loader, context);
    return isFailure(reading)
      ? { ...complaint(failures.indexOf(reading)), ...list(index) }
      : loader.load(current, reading.grid, context);
  };
  const count =
    readings.length < MOST_GRIDS_LISTED ? grouped(readings.length) : `The first ${grouped(readings.length)}`;
  const list = (index: number): Outcome<State> =>
    chooseFrom(`${count} grids in ${name}`, readings.map(describeReading), choose, { index });
  if (readings.length === 1) return choose(state, 0);
  const unread = failures.findIndex(({ shortLink }) => !shortLink);
  return { ...(unread >= 0 && complaint(unread)), ...list(0) };
}

export function holdsGrid(text: string): boolean {
  return [...readGrids([text])].some((reading) => !isFailure(reading) || reading.shortLink || doubtedLine([reading]));
}

type ReadJob = Extract<Job, { kind: 'read-text' | 'read-file' }>;

/** Reads, and where a line could be a row or not, asks in place of the flag that a command would need. */
function read<State>(job: ReadJob, loader: GridLoader<State>): Outcome<State> {
  const isFile = job.kind === 'read-file';
  return waitFor(`Reading the ${isFile ? 'file' : 'paste'}`, job, (state: State, readings, context): Outcome<State> => {
    const offer = (current: State): Outcome<State> => ({
      ...(isFile && readings.every(isFailure) ? askForFile(loader, job.path) : {}),
      ...offerReadings(current, readings, isFile ? job.path : 'The paste', loader, context),
    });
    const doubted = doubtedLine(readings);
    if (!doubted) return offer(state);
    return askAboutRow(doubted, offer, () => read({ ...job, options: { ...job.options, allRows: true } }, loader));
  });
}

function doubtedLine(readings: readonly Reading[]): number | undefined {
  return readings.find((reading) => isFailure(reading) && reading.mayBeRow)?.line;
}

function askAboutRow<State>(line: number, ...answers: ((state: State) => Outcome<State>)[]): Outcome<State> {
  const labels = ['No, it is a header, a rule or a spacer', 'Yes, it is a row, and so is any line like it'];
  const items = labels.map((label) => ({ label }));
  return chooseFrom(`Is line ${line} a row of the grid?`, items, (state, index) => answers[index](state));
}

/** Takes the grids of a file that the command line named. */
export function offerFile<State>(
  state: State,
  { name, readings, withAllRows }: OpenedFile,
  loader: GridLoader<State>,
  context: Context,
): Outcome<State> {
  const offer = (some: readonly Reading[]) => (current: State) => offerReadings(current, some, name, loader, context);
  const doubted = doubtedLine(readings);
  return doubted && withAllRows ? askAboutRow(doubted, offer(readings), offer(withAllRows)) : offer(readings)(state);
}

export function pasteGrid<State>(text: string, loader: GridLoader<State>): Outcome<State> {
  return read({ kind: 'read-text', text, options: { anyValues: loader.anyValues } }, loader);
}

export function askForFile<State>(loader: GridLoader<State>, typed = ''): Outcome<State> {
  const submit = (_state: State, path: string): Outcome<State> =>
    read({ kind: 'read-file', path, options: { anyValues: loader.anyValues } }, loader);
  return ask({ label: 'Open', placeholder: 'the path of a file', submit }, typed);
}
