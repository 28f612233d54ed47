import type { Figure, Spot } from '../../logic/sudoku/grid/index.js';
import { boxShapeOf, cellName, isShade, isSmall, legendOf, placeName, WHITE } from '../../logic/sudoku/grid/index.js';
import { kindOfClue, variantsOf } from '../../logic/sudoku/rules/index.js';
import { capitalised, listOf, shortened, wrapText } from '../../logic/words.js';
import { type Ink, type PanelLine, type Theme, wrapped } from '../components/index.js';
import type { Drawn } from './board-layout.js';
import { cluesAt } from './desk-looks.js';

/** A few characters that look like a rule's drawing. */
export function sampleOf(figures: readonly Figure[], { hasTiles, isLight }: Theme): PanelLine {
  const line = figures.find((figure) => figure.shape === 'line');
  const spot = figures.find((figure): figure is Spot => figure.shape === 'disc' || figure.shape === 'box');
  const words = figures.map((figure) => (figure.shape === 'text' ? figure.text : '')).join('');
  const isSolid = !!spot && (isSmall(spot) ? (spot.fill === WHITE) !== isLight : spot.fill !== WHITE);
  const glyph = !spot
    ? ''
    : isShade(spot)
      ? '░'
      : (spot.angle ? '◇◆' : spot.shape === 'disc' ? '○●' : '□■')[Number(isSolid)];
  if (words && !(spot && isSmall(spot)))
    return [[`${spot?.fill === WHITE ? glyph : ''}${words.replace(/\d+/, '#')}`.padEnd(3), 'cageSum']];
  if (!line)
    return [
      [
        (glyph || (figures.length > 0 ? '┌┐' : '·')).padEnd(3),
        ((spot && !isSmall(spot) && (spot.edge ?? spot.fill)) as Ink | undefined) || 'text',
      ],
    ];
  const stroke = line.width > 0.1 ? (hasTiles ? '━' : '═') : '─';
  return [
    [(glyph || stroke) + ((!hasTiles && line.letter) || stroke) + (line.hasHead ? '▸' : stroke), line.colour as Ink],
  ];
}

/** A line or two for each rule. Those that the cursor is on stand out. */
export function legendLines(puzzle: Drawn, cursor: number, columns: number, theme: Theme): PanelLine[] {
  const here = cluesAt(puzzle.rules, cursor).map(({ kind }) => kind);
  return legendOf(puzzle.rules).flatMap(({ kind, brief, figures }) =>
    wrapText(columns > 36 ? `${capitalised(kind.name)}: ${brief}` : brief, columns - 4).map(
      (text, row): PanelLine => [
        ...(row === 0 ? sampleOf(figures, theme) : [['   '] as const]),
        [` ${text}`, here.includes(kind.id) ? 'strong' : 'faint'],
      ],
    ),
  );
}

/** The clues that a cell is on, in words, as a crowded picture may not show them. */
export function cluesInWords({ rules, size }: Drawn, cell: number): string | undefined {
  const names = cluesAt(rules, cell).map((unit) => {
    const [first, second] = unit.cells;
    const other =
      unit.cells.length === 2 &&
      unit.sum === undefined &&
      `${kindOfClue(unit).name} with ${cellName(first === cell ? second : first, size)}`;
    const value = unit.clue?.outside && `${kindOfClue(unit).name} of ${unit.clue.value}`;
    return value || other ? `the ${value || other}` : placeName(unit);
  });
  return names.length > 0 ? `${cellName(cell, size)} is on ${listOf(names)}.` : undefined;
}

/** A variant's rules in one line, where they fit. */
export function rulesInBrief(puzzle: Drawn): string {
  const briefs = legendOf(puzzle.rules).map(({ kind, brief }) =>
    kind.shape === 'global' && !kind.house ? `${capitalised(brief)}.` : `${capitalised(kind.name)}: ${brief}.`,
  );
  const text = [!boxShapeOf(puzzle.rules) && 'Each outlined region has every digit once.', ...briefs]
    .filter(Boolean)
    .join(' ');
  return text.length <= 78 ? text : `Rules: ${shortened(listOf(variantsOf(puzzle.rules)), 68)}.`;
}

/** The start of a puzzle's rule text. A terminal may draw some characters wider than a panel has room for. */
export function ruleLines(text: string, columns: number): PanelLine[] {
  const narrow = shortened(text, 800)
    .replace(/\s/g, ' ')
    .replace(/[^ -~\u00a1-\u017f\u2010-\u2027]/gu, '?');
  return wrapped(narrow, columns, 'faint');
}
