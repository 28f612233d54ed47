// Sheets to solve on paper. This is a bundle of its own, which only printing loads. Lengths are in points, from the top.

import { breakTextIntoLines, PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { remembered, sum } from '../../logic/common.js';
import { creditOf } from '../../logic/sudoku/codes/index.js';
import type { RatedPuzzle } from '../../logic/sudoku/game/game.js';
import { figuresOf, type Grid, marginsOf } from '../../logic/sudoku/grid/index.js';
import { kindOf, rulesText } from './captions.js';
import { drawGrid, type Lettering, numbers } from './figures.js';

/** Widths and heights. */
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] };
const [MARGIN, GAP, CAPTION] = [42, 22, 18];
const [HEADING_SIZE, TYPE_SIZE, LEADING] = [11, 8, 9.5];
/** Rules stand beside their grid where there is this much room, and else under it. */
const LEAST_COLUMN = 120;
/** Rules that would leave a grid less of its side than this go to the end of the document. */
const LEAST_SHARE = 0.74;

export interface SheetOptions {
  readonly perPage: number;
  readonly paper: keyof typeof PAPERS;
  /** Whether pages of solutions follow the puzzles. */
  readonly solutions?: true;
}

export interface PrintedPuzzle extends Partial<RatedPuzzle> {
  readonly givens: Grid;
  /** The date whose daily puzzle it is. */
  readonly daily?: string;
  /** What the key at the end says of it. */
  readonly verdict?: string;
}

export async function writePdf(puzzles: readonly PrintedPuzzle[], options: SheetOptions): Promise<Uint8Array> {
  const [pageWidth, pageHeight] = PAPERS[options.paper];
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle('Sudoku');
  document.setCreator('gridtui');
  const fonts = [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((font) => document.embedStandardFont(font));
  const known = new Set(fonts[0].getCharacterSet().map((code) => String.fromCodePoint(code)));
  // A character that the font lacks loses its accent, or else is a question mark.
  const inFont = (each: string): string => [each, each.normalize('NFKD')[0]].find((form) => known.has(form)) ?? '?';
  // The same few digits and words come again and again. Letters are measured singly, as they are set with no kerning.
  const shapes = fonts.map((font) =>
    remembered((text: string) => {
      const letters = [...text.normalize()].map(inFont);
      const width = sum(letters.map((letter) => font.widthOfTextAtSize(letter, 1)));
      return { code: `${font.encodeText(letters.join(''))}`, width };
    }),
  );
  const write: Lettering = (text, [x, y], height, { isBold = false, anchor = 0.5 } = {}) => {
    const { code, width } = shapes[Number(isBold)](text);
    const place = numbers(height, 0, 0, -height, x - anchor * width * height, y + height * 0.35);
    return `BT /F${Number(isBold)} 1 Tf ${place} Tm ${code} Tj ET`;
  };
  function wrap(text: string, width: number): string[] {
    const cut = text.replace(new RegExp(`\\S{${Math.floor(width / TYPE_SIZE) - 1}}(?=\\S)`, 'gu'), '$& ');
    return text ? breakTextIntoLines(cut, [' '], width / TYPE_SIZE, (word) => shapes[0](word).width) : [];
  }
  const writeLine = (line: string, row: number, x = MARGIN, y = MARGIN): string =>
    write(line.trimEnd(), [x, y + (row + 0.5) * LEADING], TYPE_SIZE, { anchor: 0 });

  function addPages<Item>(items: readonly Item[], count: number, draw: (item: Item, place: number) => string): void {
    for (let first = 0; first < items.length; first += count) {
      const page = document.addPage([pageWidth, pageHeight]);
      for (const [index, font] of fonts.entries()) page.node.setFontDictionary(PDFName.of(`F${index}`), font.ref);
      const content = [`1 0 0 -1 0 ${pageHeight} cm`, ...items.slice(first, first + count).map(draw)].join('\n');
      page.node.addContentStream(document.context.register(document.context.flateStream(content)));
    }
  }

  function addText(paragraphs: readonly string[]): void {
    const lines = paragraphs.flatMap((each) => [...wrap(each, pageWidth - 2 * MARGIN), '']);
    addPages(lines.slice(0, -1), Math.floor((pageHeight - 2 * MARGIN) / LEADING), (line, row) => writeLine(line, row));
  }

  function addGrids(heading: 'Puzzle' | 'Solution', count: number): void {
    const columns = count > 2 ? 2 : 1;
    const width = (pageWidth - 2 * MARGIN + GAP) / columns - GAP;
    const height = ((pageHeight - 2 * MARGIN + GAP) * columns) / count - GAP - CAPTION;
    const beside = width - height - GAP / 2;
    const textWidth = beside >= LEAST_COLUMN ? beside : width;
    /** The side that some lines of text leave to a grid. */
    const sideWith = ({ length }: readonly string[]): number =>
      textWidth < width ? height * Number(length * LEADING <= height) : Math.min(width, height - length * LEADING);
    const atEnd: string[] = [];
    const shown = [...puzzles.entries()].filter(([, { solution }]) => heading === 'Puzzle' || solution?.length);
    addPages(shown, count, ([index, { givens, level, daily, solution }], place) => {
      const name = daily ? `Daily ${heading.toLowerCase()}, ${daily}` : `${heading} ${index + 1}`;
      const text = heading === 'Puzzle' ? rulesText(givens) : '';
      let lines = wrap(text, textWidth);
      if (sideWith(lines) < LEAST_SHARE * sideWith([])) {
        atEnd.push(`${name}\n${text}`);
        lines = [...wrap(creditOf(givens), textWidth).slice(0, 2), 'Its rules are at the end.'];
      }
      const { left, top, right, bottom } = marginsOf(figuresOf(givens), givens.size);
      const [across, down] = [givens.size + left + right, givens.size + top + bottom];
      const pitch = sideWith(lines) / Math.max(across, down);
      const x = MARGIN + (place % columns) * (width + GAP) + (text ? 0 : (width - pitch * across) / 2);
      const y = MARGIN + Math.floor(place / columns) * (height + GAP + CAPTION) + CAPTION;
      const [textX, textY] = textWidth < width ? [x + width - textWidth, y] : [x, y + pitch * down + 4];
      return [
        write(name, [x, y - 12], HEADING_SIZE, { isBold: true, anchor: 0 }),
        write(kindOf(givens, level), [x + pitch * across, y - 12], HEADING_SIZE, { anchor: 1 }),
        ...lines.map((line, row) => writeLine(line, row, textX, textY)),
        `q ${numbers(pitch, 0, 0, pitch, x + left * pitch, y + top * pitch)} cm`,
        // A setter's drawing may reach any distance.
        `${numbers(-left - 0.1, -top - 0.1, across + 0.2, down + 0.2)} re W n`,
        `${drawGrid(givens, heading === 'Puzzle' ? undefined : solution, write)} Q`,
      ].join('\n');
    });
    addText(atEnd);
  }

  addGrids('Puzzle', options.perPage);
  if (options.solutions) addGrids('Solution', puzzles.some(({ givens }) => givens.size > 9) ? 4 : 6);
  const verdicts = puzzles.flatMap(({ verdict }, index) => (verdict ? `Puzzle ${index + 1}: ${verdict}` : []));
  if (verdicts.length > 0) addText(['Key', verdicts.join('\n')]);
  return document.save();
}
