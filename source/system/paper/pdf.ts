// Sheets to solve on paper. This is a bundle of its own, which only printing loads. Lengths are in points, from the top.

import { PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { remembered, wrapText } from '../../logic/common.js';
import { creditOf, isAsDrawn, ruleTextOf } from '../../logic/sudoku/codes/index.js';
import { type Grid, SYMBOLS, valueName } from '../../logic/sudoku/grid/grid.js';
import { CLASSIC_BOXES, centreOf, digitsOf, figuresOf, legendOf, marginsOf } from '../../logic/sudoku/grid/index.js';
import { variantsOf } from '../../logic/sudoku/rules/variants.js';
import { needsCandidates } from '../../logic/sudoku/solve/solve.js';
import { drawFigures, hasSeveralLetters, type Lettering, numbers } from './figures.js';
import { PAPERS, type PrintedPuzzle, type SheetOptions } from './sheet-options.js';

const [MARGIN, GAP, CAPTION] = [42, 22, 18];
const [TYPE_SIZE, LEADING] = [8, 9.5];
/** Rules that would leave a grid less of its room than this go to the end of the document. */
const LEAST_SHARE = 0.62;

/** Givens are bold, so that a solution shows which were there from the start. */
function digits(givens: Grid, cells: readonly number[], write: Lettering): string[] {
  const { size, candidates = [] } = givens;
  const { rows, columns } = CLASSIC_BOXES[size];
  const marks = cells === givens.cells && needsCandidates(givens) ? candidates : [];
  return cells.flatMap((value, cell) => {
    const [x, y] = centreOf(cell, size);
    const spread = (place: number, count: number): number => ((place + 0.5) / count - 0.5) * 0.85;
    const mark = (digit: number): string =>
      write(
        SYMBOLS[digit],
        [x + spread((digit - 1) % columns, columns), y + spread(Math.floor((digit - 1) / columns), rows)],
        0.75 / columns,
      );
    // A grid that is printed as it is may hold any number.
    const name = valueName(value, size);
    return value
      ? write(name, [x, y], Math.min(0.56, 1.5 / name.length), { isBold: givens.cells[cell] !== 0 })
      : digitsOf(marks[cell] ?? 0).map(mark);
  });
}

/** The rules, and which letter marks which line. A classic puzzle needs none. */
function rulesText(givens: Grid): string {
  const letters = legendOf(givens).flatMap(({ name, figures }) =>
    figures
      .flatMap((figure) => (figure.shape === 'line' && figure.letter ? `${figure.letter}: ${name}` : []))
      .slice(0, 1),
  );
  const text = givens.source?.text || variantsOf(givens.rules).length > 0 ? ruleTextOf(givens) : '';
  return [creditOf(givens), text + (hasSeveralLetters(figuresOf(givens)) ? ` (${letters.join('; ')})` : '')]
    .filter(Boolean)
    .join('\n');
}

export async function writePdf(
  puzzles: readonly PrintedPuzzle[],
  { perPage, paper }: SheetOptions,
): Promise<Uint8Array> {
  const [pageWidth, pageHeight] = PAPERS[paper];
  const document = await PDFDocument.create({ updateMetadata: false });
  document.setTitle('Sudoku');
  document.setCreator('gridtui');
  const fonts = [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((font) => document.embedStandardFont(font));
  const known = new Set(fonts[0].getCharacterSet());
  const isKnown = (character: string): boolean => known.has(character.codePointAt(0) ?? 0);
  // A character that the font lacks loses its accent, or else is a question mark.
  const inFont = (text: string): string =>
    text.replace(/[^ -~\n]/gu, (each) => [each, each.normalize('NFKD')[0]].find(isKnown) ?? '?');
  // The same few digits and words come again and again.
  const shapes = fonts.map((font) =>
    remembered((text: string) => ({
      code: `${font.encodeText(inFont(text))}`,
      width: font.widthOfTextAtSize(inFont(text), 1),
    })),
  );
  const write: Lettering = (text, [x, y], height, { isBold = false, isFromStart = false } = {}) => {
    const { code, width } = shapes[Number(isBold)](text);
    return `BT /F${Number(isBold)} 1 Tf ${numbers(height, 0, 0, -height, x - (isFromStart ? 0 : (width * height) / 2), y + height * 0.35)} Tm ${code} Tj ET`;
  };
  const wrap = (text: string, width: number): string[] =>
    text
      .split('\n')
      .flatMap((paragraph) =>
        wrapText(paragraph, Math.floor(width / TYPE_SIZE / 0.5)).flatMap((each) =>
          shapes[0](each).width * TYPE_SIZE > width ? wrapText(each, Math.floor(width / TYPE_SIZE)) : each,
        ),
      );
  const writeLines = (lines: readonly string[], x: number, y: number): string[] =>
    lines.map((each, row) => write(each, [x, y + (row + 0.5) * LEADING], TYPE_SIZE, { isFromStart: true }));

  function addPages<Item>(items: readonly Item[], count: number, draw: (item: Item, place: number) => string[]): void {
    for (let first = 0; first < items.length; first += count) {
      const page = document.addPage([pageWidth, pageHeight]);
      for (const [index, font] of fonts.entries()) page.node.setFontDictionary(PDFName.of(`F${index}`), font.ref);
      const content = [`1 0 0 -1 0 ${pageHeight} cm`, ...items.slice(first, first + count).flatMap(draw)].join('\n');
      page.node.addContentStream(document.context.register(document.context.flateStream(content)));
    }
  }

  const atEnd: string[] = [];
  function addGrids(
    heading: string,
    count: number,
    cellsOf: (puzzle: PrintedPuzzle) => readonly number[] | undefined,
  ): void {
    const columns = count > 2 ? 2 : 1;
    const [width, height] = [
      (pageWidth - 2 * MARGIN + GAP) / columns - GAP,
      ((pageHeight - 2 * MARGIN + GAP) * columns) / count - GAP,
    ];
    const numbered = puzzles.map((puzzle, index) => ({ ...puzzle, number: index + 1 })).filter(cellsOf);
    addPages(numbered, count, (puzzle, place) => {
      const { givens, level = '', daily, number } = puzzle;
      const { size, rules } = givens;
      const name = daily ? `Daily ${heading.toLowerCase()}, ${daily}` : `${heading} ${number}`;
      const text = heading === 'Puzzle' ? rulesText(givens) : '';
      const room = (lines: readonly string[]): number =>
        Math.min(width, height - CAPTION - lines.length * LEADING - (lines.length && 4));
      const whole = wrap(text, width);
      const fits = room(whole) >= LEAST_SHARE * room([]);
      if (!fits) atEnd.push(name, text, ' ');
      const lines = fits ? whole : [...wrap(creditOf(givens), width).slice(0, 2), 'Its rules are at the end.'];
      const figures = figuresOf(givens);
      const { left, top, right, bottom } = marginsOf(figures, size);
      const pitch = room(lines) / (size + Math.max(left + right, top + bottom));
      const [x, y] = [
        MARGIN + (place % columns) * (width + GAP),
        MARGIN + Math.floor(place / columns) * (height + GAP),
      ];
      const start = x + (lines.length > 0 ? 0 : (width - pitch * (size + left + right)) / 2);
      const variants = isAsDrawn(givens) ? [] : variantsOf(rules);
      const kind = [...(variants.length > 1 ? ['variant'] : variants), level].join(' ').trim();
      return [
        `0 g ${write(name, [start, y + 6], 11, { isBold: true, isFromStart: true })}`,
        write(kind, [start + pitch * (size + left + right) - shapes[0](kind).width * 11, y + 6], 11, {
          isFromStart: true,
        }),
        ...writeLines(lines, x, y + CAPTION + pitch * (size + top + bottom) + 4),
        `q ${numbers(pitch, 0, 0, pitch, start + left * pitch, y + CAPTION + top * pitch)} cm`,
        `${numbers(-left - 0.1, -top - 0.1, size + left + right + 0.2, size + top + bottom + 0.2)} re W n`,
        drawFigures(figures, size, write),
        '0 g',
        ...digits(givens, cellsOf(puzzle) ?? [], write),
        'Q',
      ];
    });
  }

  addGrids('Puzzle', perPage, ({ givens }) => givens.cells);
  const addText = (text: readonly string[]): void =>
    addPages(
      text.flatMap((each) => (each === ' ' ? '' : wrap(each, pageWidth - 2 * MARGIN))),
      Math.floor((pageHeight - 2 * MARGIN) / LEADING),
      (each, row) => writeLines([each], MARGIN, MARGIN + row * LEADING),
    );
  addText(atEnd);
  addGrids('Solution', puzzles.some(({ givens }) => givens.size > 9) ? 4 : 6, ({ solution }) => solution);
  const verdicts = puzzles.flatMap(({ verdict }, index) => (verdict ? `Puzzle ${index + 1}: ${verdict}` : []));
  addText(verdicts.length > 0 ? ['Key', ' ', ...verdicts] : []);
  return document.save();
}
