import { type CheckRule, checkUnits, type UnitStatus, type Verdict, verdictOf } from '../check/check.js';
import { inReportOrder, unitId } from '../check/report.js';
import { codeOf, requireUnderstood, usedFields } from '../codes/index.js';
import { emptyGrid, type Grid, isClassic, isInRange, lineOrNull, type Size, toLine } from '../grid/index.js';
import { type Variant, variantsOf } from '../rules/variants.js';
import { lostCandidates, type SolveStatus, solveGrid } from '../solve/solve.js';
import type { Candidate, RatedLevel, WorkedStep } from '../techniques/index.js';
import { candidatesOf, gradeOf, Position, proofOf, stepLines, usefulSteps, workStep } from '../techniques/index.js';

// The tools' answers as plain data: what `--json` prints and the library returns.

/** How every result names its puzzle. */
export interface Named {
  /** Its code: one line that holds all that is needed to solve it. */
  puzzle: string;
  /** The names of its rules. A classic puzzle has no such field. */
  variants?: Variant[];
  /** Where the puzzle has them. */
  title?: string;
  setter?: string;
}

/** A grid's regions, rows and columns, in the order of the report. */
export interface CheckResult extends Omit<Named, 'puzzle'> {
  /** The grid as a line, or null where it has a value that no line can hold. */
  puzzle: string | null;
  rule: CheckRule;
  verdict: Verdict;
  units: { id: string; status: UnitStatus }[];
}

/** A puzzle's solution, which is null unless the status is `unique`. */
export interface SolveResult extends Named {
  status: SolveStatus;
  solution: string | null;
}

/** Given in place of an answer that needs exactly one solution. */
export interface NotUnique extends Named {
  status: Exclude<SolveStatus, 'unique'>;
}

/** A digit in a cell. Rows and columns count from 1. */
export interface CellDigit {
  row: number;
  column: number;
  digit: number;
}

/** One use of a technique. */
export interface Step {
  /** Such as `hidden-single` or `x-wing`. Later releases may add more. */
  technique: string;
  place: CellDigit[];
  eliminate: CellDigit[];
  /** The candidates, or placed digits, that the step rests on. */
  proof: CellDigit[];
  text: string;
  pattern: Pattern;
}

/** How the parts of a step's proof fit together. */
export interface Pattern {
  /** Each role, such as `pivot` or `fin`, and who plays it. Later releases may add more. */
  roles: { role: string; candidates: CellDigit[] }[];
  /** A chain's links in order. Other steps have none. */
  links: ChainLink[];
}

/** All of `off` are false, and so one of `on` is true. A branch starts with no `off`, and ends with no `on`. */
export interface ChainLink {
  /** The numbers of the links that it follows from, counting from 1. With none, it is an assumption. */
  after: number[];
  off: CellDigit[];
  on: CellDigit[];
  reason: string;
}

/** A pencil grid whose digits settle it is worked from those, where its candidates are wrong. */
export interface Mended {
  /** A sentence that names the cells which lack their true candidate. */
  warning?: string;
}

/** Steps towards the solution, easiest first. */
export interface Explanation extends Named, Mended {
  /** Whether the steps fill the grid. */
  solved: boolean;
  steps: Step[];
}

/** A puzzle's hardest step. */
export interface Rating extends Named, Mended {
  /** About 1.2 to 9; 10 for an extreme puzzle, and 0 for a full grid. */
  rating: number;
  level: RatedLevel;
  /** `unknown` for an extreme puzzle, and `none` for a full grid. */
  technique: string;
  solved: boolean;
}

export function named(grid: Grid): Named {
  const { title, setter } = grid.source ?? {};
  return { puzzle: codeOf(grid), ...usedFields({ variants: [...variantsOf(grid.rules)], title, setter }) };
}

export function checkResult(grid: Grid, rule: CheckRule): CheckResult {
  requireUnderstood(grid);
  const checks = inReportOrder(checkUnits(grid, rule), grid.rules);
  const units = checks.map(({ unit, status }) => ({ id: unitId(unit), status }));
  const { puzzle, ...variants } = named(isInRange(grid) ? grid : emptyGrid(grid.rules));
  const written = isInRange(grid) ? puzzle : isClassic(grid.rules) ? lineOrNull(grid) : null;
  return { puzzle: written, ...variants, rule, verdict: verdictOf(checks), units };
}

export function solutionOf(grid: Grid): Omit<SolveResult, 'puzzle'> {
  requireUnderstood(grid);
  const solved = solveGrid(grid);
  return { status: solved.status, solution: solved.status === 'unique' ? toLine(solved.solution) : null };
}

export function solveResult(grid: Grid): SolveResult {
  return Object.assign(named(grid), solutionOf(grid));
}

function ifUnique<Answer>(grid: Grid, answer: (start: Grid) => Answer): (Named & Mended & Answer) | NotUnique {
  requireUnderstood(grid);
  const solved = solveGrid(grid);
  if (solved.status !== 'unique') return { ...named(grid), status: solved.status };
  const lost = lostCandidates(grid, solved.solution);
  if (!lost) return { ...named(grid), ...answer(grid) };
  const warning = `${lost}, so this goes on from the digits alone`;
  return { ...named(grid), ...answer({ ...grid, candidates: undefined }), warning };
}

function publicStep(size: Size, technique: string, step: WorkedStep): Step {
  const located = (candidates: readonly Candidate[]): CellDigit[] =>
    candidates.map(({ cell, digit }) => ({ row: Math.floor(cell / size) + 1, column: (cell % size) + 1, digit }));
  return {
    technique,
    place: located(step.place ? [step.place] : []),
    eliminate: located(step.eliminate),
    proof: located(proofOf(step)),
    text: stepLines(size, step).join(' '),
    pattern: {
      roles: step.parts
        .filter(({ candidates }) => candidates.length > 0)
        .map(({ role, candidates }) => ({ role, candidates: located(candidates) })),
      links: step.links.map(({ after, off, on, reason }) => ({
        after: [...after],
        off: located(off.flatMap(candidatesOf)),
        on: located(on ? candidatesOf(on) : []),
        reason,
      })),
    },
  };
}

function explanation(grid: Grid, mostPlacements: number): Omit<Explanation, keyof Named> {
  const position = new Position(grid);
  const empty = position.emptyCount;
  const steps: Step[] = [];
  let placements = 0;
  for (const deduction of usefulSteps(position)) {
    steps.push(publicStep(grid.size, deduction.technique.id, workStep(position, deduction)));
    if (deduction.finding.place && ++placements === mostPlacements) break;
  }
  return { solved: placements === empty, steps };
}

export function explainResult(grid: Grid, mostPlacements = grid.cells.length): Explanation | NotUnique {
  return ifUnique(grid, (start) => explanation(start, mostPlacements));
}

export function rateResult(grid: Grid): Rating | NotUnique {
  return ifUnique(grid, (start) => {
    const grade = gradeOf(start);
    return { ...grade, solved: grade.level !== 'extreme' };
  });
}
