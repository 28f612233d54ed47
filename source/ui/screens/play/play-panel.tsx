import { Box } from 'ink';
import type { ReactElement } from 'react';
import { capitalised, counted, sum, wrapText } from '../../../logic/common.js';
import type { Profile } from '../../../logic/profile/profile.js';
import { isAsDrawn } from '../../../logic/sudoku/codes/understanding.js';
import { cageWork } from '../../../logic/sudoku/game/cage-work.js';
import { allDigits, digitsOf, maskOf } from '../../../logic/sudoku/grid/bits.js';
import { geometryOf, isLine, type Unit } from '../../../logic/sudoku/grid/geometry.js';
import { CLASSIC_BOXES, isClassic, legendOf, placeName, SYMBOLS } from '../../../logic/sudoku/grid/index.js';
import { cellName, houseTotal } from '../../../logic/sudoku/grid/size.js';
import { cageSumsOf } from '../../../logic/sudoku/techniques/variants/cages.js';
import { targetsOf } from '../../../state/desk/selection.js';
import { type Session, shownNotes } from '../../../state/play/session.js';
import { Keypad, legendLines, litDigit, ruleLines } from '../../board/index.js';
import type { ButtonKeys, InSpace, PanelLine, Theme } from '../../components/index.js';
import { Buttons, factLines, Lines, spread, useTheme, wrapped } from '../../components/index.js';

type PlayPanelProps = InSpace<{ session: Session; profile: Profile }>;

function houseName(unit: Unit): string {
  return capitalised(isLine(unit) ? placeName(unit) : unit.isBox ? 'box' : 'region');
}

/** What the rule of 45 needs: the cursor's cage, and what is left of its houses, or the total of a selection's cages. */
function killerLines({ board, cursor, selection }: Session, columns: number): PanelLine[] {
  const { units, unitsOf } = geometryOf(board.rules);
  const placedIn = (cells: readonly number[]): number => sum(cells.map((cell) => board.cells[cell]));
  if (selection.length > 1) {
    const cages = units.filter((unit) => unit.sum !== undefined && unit.cells.some((cell) => selection.includes(cell)));
    const outside = cages.flatMap(({ cells }) => cells).filter((cell) => !selection.includes(cell)).length;
    const total = sum(cages.map((cage) => cage.sum ?? 0));
    const facts = {
      [counted(cages.length, 'cage')]: total,
      'Cells outside': outside,
      'Digits placed': placedIn(selection),
    };
    return factLines(facts, columns);
  }
  const cage = unitsOf[cursor].find((unit) => unit.sum !== undefined);
  const work = cage && cageWork(board, cage);
  const combinations = work?.combinations.map((digits) => digitsOf(digits).join('')).join(' ');
  const lack = (unit: Unit): PanelLine =>
    spread(houseName(unit), `${houseTotal(board.size) - placedIn(unit.cells)} left`, columns);
  const left = work && (work.empty === 0 ? 'full' : `${work.left} in ${work.empty}`);
  const heading = left ? [spread(`Cage ${cage.sum}`, left, columns, ['cageSum', 'strong'])] : [];
  return [
    ...unitsOf[cursor].slice(0, 3).map(lack),
    [],
    ...heading,
    ...(work?.empty ? wrapped(combinations || 'Nothing fits.', columns, combinations ? 'text' : 'bad') : []),
  ];
}

/** What helps at the cursor. A small cell may have no room for all its notes. */
function helpLines({ session, profile, space: { columns } }: PlayPanelProps, theme: Theme): PanelLine[] {
  const { board, cursor, game } = session;
  const { size, rules } = board;
  const digits = (mask: number): string =>
    digitsOf(mask)
      .map((digit) => SYMBOLS[digit])
      .join(size > 9 || columns < 23 ? '' : ' ');
  const notes = targetsOf(session).reduce((mask, cell) => mask | shownNotes(board, profile)[cell], 0);
  const name = session.selection.length > 1 ? `${session.selection.length} cells` : cellName(cursor, size);
  const own = wrapText(`${name} ${digits(notes)}`, columns).map(
    (line, row): PanelLine => (row > 0 ? [[line]] : [[name, 'strong'], [line.slice(name.length)]]),
  );
  if (isAsDrawn(board))
    return [...own, [], ...ruleLines(game.givens.source?.text || 'Its rules are in its drawing.', columns)];
  const hasSums = cageSumsOf(rules).length > 0 && profile.settings.sums === 'shown';
  const legend = legendLines(game.givens, cursor, columns, theme);
  if (hasSums && (legendOf(rules).length === 1 || session.selection.length > 1))
    return [...own, ...killerLines(session, columns)];
  if (legend.length > 0)
    return [...own, ...legend, ...(hasSums ? [[], ...killerLines(session, columns).slice(4)] : [])];
  const lacking = geometryOf(rules).unitsOf[cursor].flatMap((unit): PanelLine[] => {
    const mask = allDigits(size) & ~maskOf(unit.cells.map((cell) => board.cells[cell]).filter(Boolean));
    return [[[`${houseName(unit)} ${mask ? 'needs' : 'is full'}`, 'faint']], [[digits(mask)]]];
  });
  return [...own, [], ...lacking];
}

export function PlayPanel(props: PlayPanelProps): ReactElement {
  const theme = useTheme();
  const { session, space } = props;
  const { board, mode, brush } = session;
  const columns = Math.min(space.columns, 29);
  const gap = space.rows > 22 ? 1 : 0;
  const { rows: keyRows } = CLASSIC_BOXES[board.size];
  const keypadRows = space.rows > 34 ? 4 * keyRows - 1 : space.rows > 24 ? 2 * keyRows - 1 : keyRows;
  const keys = {
    Notes: brush ? 'w' : ' ',
    ...(session.game.solution.length > 0 ? { Hint: 'H' } : { Done: '!' }),
    Undo: 'u',
    ...(isClassic(board.rules) ? { More: '?' } : { Rules: 'I' }),
  } as ButtonKeys;
  return (
    <Box flexDirection="column" flexGrow={1} rowGap={1}>
      <Lines lines={helpLines(props, theme)} columns={space.columns} rows={space.rows - keypadRows - 4 - gap} />
      <Keypad grid={board} lit={litDigit(session)} space={{ columns, rows: keypadRows }} />
      <Buttons {...{ keys, columns, gap }} perRow={2} lit={[mode === 'notes' && ' ']} />
    </Box>
  );
}
