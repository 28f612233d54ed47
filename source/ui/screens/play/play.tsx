import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { capitalised, clockText, counted } from '../../../logic/common.js';
import { faultNear, type UnitCheck } from '../../../logic/sudoku/check/index.js';
import { creditOf, isAsDrawn } from '../../../logic/sudoku/codes/understanding.js';
import { gameName, isSolutionShown, levelName, reviewGame, shareLine } from '../../../logic/sudoku/game/index.js';
import { classicRules, emptyGrid } from '../../../logic/sudoku/grid/index.js';
import { kindOfClue } from '../../../logic/sudoku/rules/registry.js';
import { NEXT_STAGE_WORDS, type ViewContext } from '../../../state/core/index.js';
import { isOver, isWon, type PlayState, type Session } from '../../../state/play/session.js';
import { cluesInWords, deskText, leastBoardRows, rulesInBrief } from '../../board/index.js';
import type { ContentProps, InSpace, Space, Status, View } from '../../components/index.js';
import { Buttons, dotted, Paragraph, useTheme } from '../../components/index.js';
import { StepBoard } from '../../step/step-board.js';
import { gameLooks } from './looks.js';
import { PlayPanel } from './play-panel.js';
import { ResultPanel } from './result.js';

function Paused({ space }: InSpace): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="center" rowGap={1}>
      <Paragraph text="Paused" style={useTheme().strong} isCentred />
      <Buttons keys={{ 'Go on': 'p' }} columns={space.columns} />
    </Box>
  );
}

function Play({ state: { session }, context, space, field }: ContentProps<PlayState>): ReactNode {
  const theme = useTheme();
  if (!session) return undefined;
  const { board, game, hint, flash, isPaused } = session;
  const review = reviewGame(game, board);
  const renderPanel = (inner: Space): ReactElement => {
    if (isPaused) return <Paused space={inner} />;

    if (isWon(session)) return <ResultPanel session={session} context={context} space={inner} />;
    return <PlayPanel session={session} profile={context.profile} space={inner} />;
  };
  // A unit that is GOOD shows it only while it flashes.
  const checks = review.checks.map(
    (check): UnitCheck =>
      check.status === 'GOOD' && !flash?.units.includes(check.unit.index) ? { ...check, status: 'OPEN' } : check,
  );
  const next = hint && hint.stage !== 'proof' ? `${capitalised(NEXT_STAGE_WORDS[hint.stage])}?` : 'Apply';
  const keys = { [next]: 'H', ...(hint?.step.technique && { Lesson: 't' }) };
  const looks = gameLooks(session, review, theme, context.profile, field);
  // Clues are part of the puzzle, which a pause must hide.
  const seen = isPaused
    ? { puzzle: emptyGrid(classicRules(board.size)) }
    : { puzzle: game.givens, shown: hint, checks };
  return (
    <StepBoard {...{ space, looks, keys }} {...seen}>
      {renderPanel}
    </StepBoard>
  );
}

const MODE_TEXTS = {
  notes: 'Notes are on: a digit is pencilled in, or struck out.',
  'box-marks': 'Box marks are on: mark the few places that a digit has in its box.',
};

function modeText(session: Session): string | undefined {
  const { board, focus, mode, brush, selection } = session;
  const tool = deskText(session);
  if (brush || (focus === 'pairs' && selection.length === 0)) return tool;
  if (selection.length > 0)
    return `${tool}${selection.length > 1 ? ` A digit is ${mode === 'box-marks' ? 'marked' : 'noted'} in all of them.` : ' Press V on more.'}`;
  if (focus) return `${tool} Click a cell or press i to ${mode === 'digits' ? 'place' : 'note'} it.`;
  if (mode !== 'digits') return MODE_TEXTS[mode];
  const tried = board.cells.filter((value, cell) => value && board.checkpoint?.[cell] !== value).length;
  if (board.checkpoint) return `◆ ${counted(tried, 'digit')} tried since the checkpoint. Press Z to go back to it.`;
  if (isAsDrawn(board)) return undefined;
  const isCrowded = board.rules.clues.some((clue) => clue.cells.length > 0 && kindOfClue(clue).shape !== 'area');
  return (isCrowded && cluesInWords(board, session.cursor)) || rulesInBrief(board);
}

function messageOf({ session }: PlayState): Status {
  if (!session || session.isPaused) return undefined;
  if (isSolutionShown(session.game)) return 'This is the solution. Press u to go back.';
  if (isOver(session)) return shareLine(session.game);
  const fault = faultNear(reviewGame(session.game, session.board), session.cursor);
  if (fault) return { text: fault.sentence, tone: 'bad' };
  if (!session.board.cells.includes(0))
    return session.game.solution.length > 0
      ? 'The board is full, but not right. Press v to see the mistakes.'
      : 'The board is full. Press ! if it keeps every rule.';
  return session.hint ? undefined : modeText(session);
}

function detailOf({ session }: PlayState, { profile, today }: ViewContext): string {
  if (!session) return '';
  const { game, board } = session;
  const clock = profile.settings.clock === 'shown' && clockText(game.elapsed);
  const checkpoint = board.checkpoint && !isOver(session) && '◆ checkpoint';
  return dotted(checkpoint, !game.givens.source?.title && gameName(game, today), levelName(game), clock);
}

export const playView: View<PlayState> = {
  title: ({ session }) => (session && creditOf(session.game.givens)) || 'Sudoku',
  detail: detailOf,
  status: messageOf,
  leastRows: ({ session }) => (session ? leastBoardRows(session.game.givens) : 0),
  Content: Play,
};
