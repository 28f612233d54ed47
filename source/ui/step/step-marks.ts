import { digitBit, type Figure, isLine, type Line, maskOf, type Size } from '../../logic/sudoku/grid/index.js';
import { type Candidate, candidatesOf, type Link, linkLine, passagesOf } from '../../logic/sudoku/techniques/index.js';
import type { ShownStep } from '../../state/core/shown-step.js';
import type { CellLook, Mark } from '../board/cell-look.js';
import type { Theme } from '../theme/theme.js';

// What a step marks on a board: each role has a colour, and a sign that tells it without one.

interface NamedMark extends Mark {
  readonly name: string;
}

interface MarkedCandidates {
  readonly mark: NamedMark;
  readonly candidates: readonly Candidate[];
}

const PART_MARKS: readonly Mark[] = [
  { role: 'stepFirst', sign: '*' },
  { role: 'stepSecond', sign: '^' },
  { role: 'stepThird', sign: '~' },
];
const TRUE: NamedMark = { role: 'stepTrue', sign: '+', name: 'true' };
const FALSE: NamedMark = { role: 'stepFalse', sign: '-', name: 'false' };
const ELIMINATED: NamedMark = { role: 'stepGone', sign: '×', name: 'ruled out' };

/** A link and all that it follows from. Branches may contradict each other, so only one is shown at a time. */
function branchOf(links: readonly Link[], number: number): Link[] {
  const numbers = new Set([number]);
  for (const each of numbers) for (const earlier of links[each - 1].after) numbers.add(earlier);
  return links.filter((_link, index) => numbers.has(index + 1));
}

/** The number of the link that is being read, if one is. */
function linkNumberAt({ step, passage }: ShownStep): number | undefined {
  return step.links.length > 0 ? passagesOf(9, step)[passage]?.link : undefined;
}

function linkAt(shown: ShownStep): Link | undefined {
  return shown.step.links[(linkNumberAt(shown) ?? 0) - 1];
}

/** The links that are on the board: the branch that leads to the one being read, or else the last branch. */
function chainOf(shown: ShownStep): Link[] {
  const { links } = shown.step;
  return links.length > 0 ? branchOf(links, linkNumberAt(shown) ?? links.length) : [];
}

/** Within a link, false leads to true by a strong line. From one link to the next, true leads to false by a weak one. */
function linkLines(shown: ShownStep, size: Size): Line[] {
  const lines = chainOf(shown).flatMap(({ after, off, on }) => {
    const causes = after.flatMap((number) => shown.step.links[number - 1].on ?? []);
    // A link of a net has several causes, and each leads to what it makes true.
    const target = off.length === 1 ? off[0] : (on ?? off[0]);
    const weak = causes.map((cause) => ({ from: cause.cells[0], to: target.cells[0], isStrong: false }));
    return on && off.length === 1 ? [...weak, { from: off[0].cells[0], to: on.cells[0], isStrong: true }] : weak;
  });
  return lines.flatMap(({ from, to, isStrong }) => (from === to ? [] : linkLine({ size }, from, to, isStrong)));
}

/** All that a proof draws. Its method comes with it, and not before. */
export function stepFigures(shown: ShownStep | undefined, size: Size): Figure[] {
  return shown?.stage === 'proof'
    ? [...shown.step.parts.flatMap(({ figures = [] }) => figures), ...linkLines(shown, size)]
    : [];
}

/** The tile of a part's units or cells, and its sign where there is no colour. Later parts lie under earlier ones. */
const AREA_MARKS: Readonly<Record<string, Mark>> = {
  cell: { role: 'selectedTile', sign: '■' },
  cages: { role: 'linkTile', sign: '^' },
  houses: { role: 'stepTile', sign: '∙' },
  where: { role: 'stepTile', sign: '∙' },
};

/** The marks of a proof at the passage in view. A later one covers an earlier one. */
export function marksOf(shown: ShownStep): MarkedCandidates[] {
  const { parts, links, place, eliminate } = shown.step;
  const chain = chainOf(shown);
  const ends = [
    { mark: FALSE, candidates: chain.flatMap(({ off }) => off.flatMap(candidatesOf)) },
    {
      mark: place && links.length === 0 ? { ...TRUE, name: 'placed' } : TRUE,
      candidates: chain.flatMap(({ on }) => (on ? candidatesOf(on) : [])).concat(place ?? []),
    },
  ];
  const goes = { mark: ELIMINATED, candidates: eliminate };
  return [
    ...parts.map(({ role, candidates }, index) => ({
      mark: { ...PART_MARKS[index % PART_MARKS.length], name: role },
      candidates,
    })),
    // While a link is being read, what it assumes matters more than what goes in the end.
    ...(linkAt(shown) ? [goes, ...ends] : [...ends, goes]),
  ];
}

/** Lays a step over the looks of a board's cells. */
export function withStep(
  looks: readonly CellLook[],
  shown: ShownStep | undefined,
  { hasColour, hasTiles }: Theme,
): readonly CellLook[] {
  if (!shown || shown.stage === 'name') return looks;
  const { pointer, parts } = shown.step;
  if (shown.stage === 'where') {
    return looks.map((look, cell) => {
      const { digit } = pointer;
      const isLit = pointer.cells.includes(cell) || (digit !== undefined && (look.notes ?? 0) & digitBit(digit));
      return {
        ...look,
        tile: look.tile === 'selectedTile' ? look.tile : isLit ? 'stepTile' : undefined,
        sign: isLit && !hasTiles ? '∙' : undefined,
        marks: digit ? { [digit]: { role: 'litNote' } } : undefined,
      };
    });
  }
  const marked = marksOf(shown);
  const link = linkAt(shown);
  const linked = link ? [...link.off, ...(link.on ? [link.on] : [])].flatMap(({ cells }) => cells) : [];
  // A line that is drawn as a band needs no tint too.
  const areas = parts.map(({ role, units = [], cells = [], figures = [] }) => ({
    mark: AREA_MARKS[role],
    cells: [...cells, ...units.flatMap((unit) => (isLine(unit) && figures.length > 0 && hasTiles ? [] : unit.cells))],
  }));
  const chain = chainOf(shown);
  const chainDigits = chain
    .flatMap(({ off, on }) => (on ? [...off, on] : off))
    .reduce((mask, { digit }) => mask | digitBit(digit), 0);
  return looks.map((look, cell): CellLook => {
    const here = marked.flatMap(({ mark, candidates }) =>
      candidates
        .filter((each) => each.cell === cell)
        .map(({ digit }) => [digit, hasColour ? { role: mark.role } : mark] as const),
    );
    const area = areas.find(({ cells }) => cells.includes(cell));
    const tile = linked.includes(cell) ? 'linkTile' : area && (area.mark?.role ?? 'stepTile');
    const plain = { text: look.text, ink: look.ink, isCursor: look.isCursor, field: look.field, tile };
    const valueMark: Mark | undefined = look.text ? here.at(-1)?.[1] : undefined;
    if (valueMark) return { ...plain, tile: valueMark.role, sign: valueMark.sign };
    // Away from a chain, only the notes of its digits matter, and the lines need the room.
    const own = (look.notes ?? 0) & (chain.length > 0 && here.length === 0 ? chainDigits : -1);
    const sign = here.length > 0 || hasTiles ? undefined : area?.mark?.sign;
    return { ...plain, notes: own | maskOf(here.map(([digit]) => digit)), marks: Object.fromEntries(here), sign };
  });
}
