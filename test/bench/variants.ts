import { spawnSync } from 'node:child_process';
import { VARIANTS } from '../../source/logic/sudoku/rules/variants.js';
import { LEVELS } from '../../source/logic/sudoku/techniques/level.js';
import { upTo } from '../support/grids.js';
import { CLI } from '../support/pty.js';
import {
  inTurns,
  isInstalled,
  libraryOf,
  linesOf,
  NODE,
  peakOf,
  percent,
  ratio,
  report,
  rowsIn,
  spread,
  timeCommand,
  timed,
  timeSpeller,
} from './measure.js';

const UNDRAWN = ['diagonal', 'jigsaw', 'killer', 'windoku', 'anti-knight', 'anti-king'];
const DRAWN = VARIANTS.filter((variant) => !UNDRAWN.includes(variant));
const MIXES = ['thermo,arrow,kropki', 'killer,windoku,anti-knight'];
const SOLO_KINDS = { diagonal: '3x3x', jigsaw: '9j', killer: '3x3k' };
/** Solo's basic, intermediate, advanced and extreme. */
const SOLO_LEVELS = { easy: 'db', medium: 'di', hard: 'da', expert: 'de' };
const COUNT = 10;
const SOLO_SECONDS = 8;
const DRAWN_COUNT = 3;

/** One medium puzzle of each drawn variant. */
export async function drawnPuzzles() {
  const { generate } = await libraryOf(CLI);
  return DRAWN.map((variant) => generate({ variants: [variant], difficulty: 'medium', seed: 'bench' }).puzzle);
}

/** The answers of a tool. It may refuse some puzzles, and then its status is not 0. */
function answersOf(tool, rows) {
  const input = linesOf(rows.map(([code]) => code));
  const options = { input, encoding: 'utf8', maxBuffer: 2 ** 30, stdio: ['pipe', 'pipe', 'ignore'] };
  const { stdout } = spawnSync(NODE, [CLI, tool, '--json'], options);
  return stdout.match(/.+/g).map((line) => JSON.parse(line));
}

/** Times a table as one command, and gives the rows that are not refused. A wrong solution stops the run. */
async function solveAll(name, rows, spell, rounds = 3) {
  if (rows.length === 0) return rows;
  const answers = answersOf('solve', rows);
  const wrong = rows.find(([, solution], at) => !answers[at].error && answers[at].solution !== solution);
  if (wrong) throw new Error(`not solved: ${wrong[0]}`);
  const solved = rows.filter((_row, at) => !answers[at].error);
  const codes = linesOf(solved.map(([code]) => code));
  const [time] = await inTurns(rounds, [() => timeCommand([NODE, CLI, 'solve'], codes)]);
  report(`solve ${name}`, `${solved.length} of ${rows.length}, ${spell(time)}, ${peakOf(['solve'], codes)} MB`);
  return solved;
}

function explainAll(rows, spell) {
  if (rows.length === 0) return;
  let answers = [];
  const time = timed(() => {
    answers = answersOf('explain', rows);
  });
  const isPlain = ({ solved, steps }) => solved && !steps.some(({ technique }) => /forcing|net$/.test(technique));
  report('  explain', spell(time));
  report(
    '  explained to the end',
    percent(answers, ({ solved }) => solved),
  );
  report('  to the end with no forcing chain or net', percent(answers, isPlain));
}

export async function benchVariantSolve() {
  const spell = timeSpeller();
  for (const name of ['solo-x.tsv', 'solo-jigsaw.tsv', 'solo-killer.tsv'])
    explainAll(await solveAll(name, rowsIn(name), spell), spell);
  await solveAll('hard-killers.tsv', rowsIn('hard-killers.tsv'), spell);
}

export async function benchDrawnSolve() {
  const spell = timeSpeller();
  const rows = ['links.tsv', 'drawn-links.tsv'].flatMap(rowsIn);
  // This one takes a solver longer than all the others together.
  const apart = rows.filter((row) => row[3]?.includes('Solver needs SET'));
  const others = rows.filter((row) => !apart.includes(row));
  const solved = [
    ...(await solveAll('"Solver needs SET"', apart, spell, 1)),
    ...(await solveAll('the rest of links.tsv and drawn-links.tsv', others, spell)),
  ];
  explainAll(solved, spell);
}

export function benchVariantGenerate() {
  const spell = timeSpeller();
  for (const variant of UNDRAWN) {
    for (const level of LEVELS) {
      const words = ['generate', '--variant', variant, '--difficulty', level, '--count', `${COUNT}`, '--seed', 'bench'];
      const mean = timeCommand([NODE, CLI, ...words]) / COUNT;
      const kind = isInstalled('sgt-solo') && SOLO_KINDS[variant];
      // Solo can take minutes over an extreme killer, so it is stopped, and its time is then a lower bound.
      const limited = `timeout ${SOLO_SECONDS} sgt-solo --generate ${COUNT} '${kind}${SOLO_LEVELS[level]}#bench' || true`;
      const solo = kind && timeCommand(['sh', '-c', limited]);
      const peer = solo
        ? `, ${solo > SOLO_SECONDS * 1000 ? 'under ' : ''}${ratio(mean, solo / COUNT, 'the time of sgt-solo')}`
        : '';
      report(`generate ${variant} ${level}`, `mean ${spell(mean)}${peer}`);
      if (variant === 'killer' && level === 'expert') report('  peak memory', `${peakOf(words)} MB`);
    }
  }
}

/** Each puzzle is timed by itself, with the library. A refusal counts with the time that it took. */
export async function benchDrawnGenerate() {
  const spell = timeSpeller();
  const { generate } = await libraryOf(CLI);
  for (const names of [...DRAWN, ...MIXES]) {
    for (const difficulty of LEVELS) {
      let refused = 0;
      const make = (seed) => {
        try {
          generate({ variants: names.split(','), difficulty, seed: `s${seed}` });
        } catch (error) {
          if (!(error instanceof RangeError)) throw error;
          refused++;
        }
      };
      const times = upTo(DRAWN_COUNT).map((seed) => timed(() => make(seed)));
      report(`generate ${names} ${difficulty}`, spread(times, spell) + (refused ? `, ${refused} refused` : ''));
    }
  }
}
