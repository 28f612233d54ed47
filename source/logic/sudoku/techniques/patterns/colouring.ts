import { listOf } from '../../../words.js';
import { cellName, digitBit, digitsOf, placeName, SYMBOLS, sees } from '../../grid/index.js';
import type { Finder, Finding, Link, Part, Position, Reasons } from '../basis.js';
import { candidatesOf, cellList, digitList, eachDigit, isTrue, whyApart } from '../basis.js';
import { linksOf } from '../chains/chains.js';
import { weakReason } from '../chains/link-reasons.js';
import { type TwoPlaces, twoPlacesFor } from './two-places.js';

/** The shortest path from a cell to each one that links lead to, nearest first. */
function pathsFrom(start: number, linked: (cell: number) => readonly number[]): number[][] {
  const paths = [[start]];
  const reached = [start];
  for (let index = 0; index < paths.length; index++) {
    for (const next of linked(reached[index])) {
      if (reached.includes(next)) continue;
      reached.push(next);
      paths.push([...paths[index], next]);
    }
  }
  return paths;
}

function colourParts(position: Position, colours: readonly number[][], digits: number): Part[] {
  return colours.map((cells, index) => ({
    role: index === 0 ? 'first colour' : 'second colour',
    candidates: position.candidatesIn(cells, digits),
  }));
}

/** A path along houses with two places, as a chain. It starts with a cell being false, or else from its being true. */
function pathAsChain(position: Position, path: readonly number[], digit: number): Link[] {
  const nodes = path.map((cell) => ({ cells: [cell], digit }));
  if (path.length % 2 === 0) return linksOf(position, nodes);
  const links = linksOf(position, nodes.slice(1)).map((link, index) => ({ ...link, after: [index + 1] }));
  const first = { ...links[0], reason: `${weakReason(position, nodes[0], nodes[1])}, and ${links[0].reason}` };
  return [{ after: [], off: [], on: nodes[0], reason: 'only to see what follows' }, first, ...links.slice(1)];
}

function colouringFindings(position: Position, colours: number[][], digit: number, pairs: TwoPlaces[]): Finding[] {
  const { geometry, size } = position;
  const symbol = SYMBOLS[digit];
  const seenIn = (cells: readonly number[], cell: number): number | undefined =>
    cells.find((other) => sees(geometry, cell, other));
  const finding = (gone: readonly number[], from: number, to: number, conclusion: () => string): Finding => ({
    eliminate: candidatesOf({ cells: gone, digit }),
    reasons: () => {
      const houses = new Set(pairs.filter(({ near }) => colours[0].includes(near)).map(({ unit }) => placeName(unit)));
      const path = pathsFrom(from, (cell) => linkedTo(pairs, cell)).find((each) => each.at(-1) === to) ?? [];
      return {
        idea:
          `There are just two places for ${symbol} in each of ${listOf([...houses])}, so give each two different colours. ` +
          `Then ${symbol} is in all of ${cellList(position, colours[0])}, or else in all of ${cellList(position, colours[1])}.`,
        parts: colourParts(position, colours, digitBit(digit)),
        links: pathAsChain(position, path, digit),
        conclusion: conclusion(),
      };
    },
  });
  for (const cells of colours) {
    for (const cell of cells) {
      const other = seenIn(cells, cell);
      if (other !== undefined)
        return [finding(cells, cell, other, () => `But ${whyApart(geometry, cell, other)}, so their colour is false.`)];
    }
  }
  const trapped = position
    .cellsWith(digit)
    .filter((cell) => colours.every((cells) => !cells.includes(cell) && seenIn(cells, cell) !== undefined));
  if (trapped.length === 0) return [];
  const [from = 0, to = 0] = colours.map((cells) => seenIn(cells, trapped[0]));
  const why = (): string =>
    `So ${isTrue(position, { cells: [from, to], digit })}, and ${cellName(trapped[0], size)} sees both. No cell that sees both colours is ${symbol}.`;
  return [finding(trapped, from, to, why)];
}

function linkedTo(pairs: readonly TwoPlaces[], cell: number): number[] {
  return pairs.filter(({ near }) => near === cell).map(({ far }) => far);
}

/** Two colours on the places of one digit, along the units that have just two. */
export const simpleColouring: Finder = eachDigit((position, digit) => {
  const pairs = twoPlacesFor(position, digit);
  const coloured = new Set<number>();
  const findings: Finding[] = [];
  for (const { near: start } of pairs) {
    if (coloured.has(start)) continue;
    const colours: number[][] = [[], []];
    for (const path of pathsFrom(start, (cell) => linkedTo(pairs, cell))) {
      colours[1 - (path.length % 2)].push(path[path.length - 1]);
      coloured.add(path[path.length - 1]);
    }
    if (colours[0].length + colours[1].length > 3) findings.push(...colouringFindings(position, colours, digit, pairs));
  }
  return findings;
});

/** An even number of cells with the same two digits, each of which sees the next. Its two ends differ. */
export function remotePairs(position: Position): Finding[] {
  const { candidates, geometry } = position;
  const twoDigitCells = position.cellsWithCount(2);
  const paths: number[][] = [];
  for (const start of twoDigitCells) {
    const alike = twoDigitCells.filter((cell) => candidates[cell] === candidates[start]);
    if (alike.length < 4) continue;
    const fromStart = pathsFrom(start, (cell) => alike.filter((other) => sees(geometry, cell, other)));
    for (const path of fromStart)
      if (path.length % 2 === 0 && path.length > 2 && start < path[path.length - 1]) paths.push(path);
  }
  paths.sort((a, b) => a.length - b.length);
  return paths.flatMap((path) => {
    const digits = candidates[path[0]];
    const ends = [path[0], path[path.length - 1]];
    const colours = [0, 1].map((parity) => path.filter((_cell, index) => index % 2 === parity));
    const eliminate = digitsOf(digits).flatMap((digit) => position.seenByAll(ends, digit));
    const reasons = (): Reasons => ({
      idea: `Cells ${cellList(position, path)} are each ${digitList(digits, 'or')}, and each sees the next, so they take turns.`,
      parts: colourParts(position, colours, digits),
      conclusion: `So ${cellList(position, ends)} hold both digits between them.`,
    });
    return eliminate.length > 0 ? { eliminate, reasons } : [];
  });
}
