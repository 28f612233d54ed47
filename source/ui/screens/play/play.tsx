import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { capitalised, clockText, counted } from '../../../logic/common.js';
import { faultNear } from '../../../logic/sudoku/check/review.js';
import { creditOf, isAsDrawn } from '../../../logic/sudoku/codes/understanding.js';
import { gameName, isSolutionShown, levelName, reviewGame, shareLine } from '../../../logic/sudoku/game/index.js';
import { classicRules, type Size } from '../../../logic/sudoku/grid/index.js';
import { kindOfClue } from '../../../logic/sudoku/rules/registry.js';
import { type Message, NEXT_STAGE_WORDS, type ShownStep, type ViewContext } from '../../../state/core/index.js';
import { isOver, isWon, type PlayState, type Session } from '../../../state/play/session.js';
import { BoardAndPanel, cluesInWords, deskText, leastBoardRows, rulesInBrief } from '../../board/index.js';
import type { ButtonSpec, ContentProps, Space, View } from '../../components/index.js';
import { ButtonRows, Paragraph, useTheme } from '../../components/index.js';
import { stepFigures } from '../../step/step-marks.js';
import { StepPanel } from '../../step/step-panel.js';
import { gameLooks } from './looks.js';
import { PlayPanel } from './play-panel.js';
import { ResultPanel } from './result.js';

function HintPanel({
  shown,
  size,
  space,
}: {
  readonly shown: ShownStep;
  readonly size: Size;
  readonly space: Space;
}): ReactElement {
  const { stage, step } = shown;
  const next: ButtonSpec = [stage === 'proof' ? 'Apply' : `${capitalised(NEXT_STAGE_WORDS[stage])}?`, 'H', true];
  return (
    <StepPanel shown={shown} size={size} space={space} buttons={step.technique ? [next, ['Lesson', 't']] : [next]} />
  );
}

function Paused({ space }: { readonly space: Space }): ReactElement {
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="center" rowGap={1}>
      <Paragraph text="Paused" style={useTheme().strong} isCentred />
      <ButtonRows rows={[[['Go on', 'p']]]} columns={space.columns} />
    </Box>
  );
}

function Play({ state: { session }, context, space, field }: ContentProps<PlayState>): ReactNode {
  const theme = useTheme();
  if (!session) return undefined;
  const { board, hint, isPaused } = session;
  const review = reviewGame(session.game, board);
  const renderPanel = (inner: Space): ReactElement => {
    if (isPaused) return <Paused space={inner} />;
    if (hint) return <HintPanel shown={hint} size={board.size} space={inner} />;
    if (isWon(session)) return <ResultPanel session={session} context={context} space={inner} />;
    return <PlayPanel session={session} profile={context.profile} space={inner} />;
  };
  return (
    <BoardAndPanel
      // Clues are part of the puzzle, which a pause must hide.
      puzzle={isPaused ? { size: board.size, rules: classicRules(board.size) } : session.game.givens}
      space={space}
      looks={gameLooks(session, review, theme, context.profile, field)}
      figures={stepFigures(isPaused ? undefined : hint, board.size)}
      checks={
        isPaused
          ? []
          : review.checks.map((check) =>
              check.status === 'GOOD' && !session.flash?.units.includes(check.unit.index)
                ? { ...check, status: 'OPEN' }
                : check,
            )
      }
    >
      {renderPanel}
    </BoardAndPanel>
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

function messageOf({ session }: PlayState): Message | undefined {
  if (!session || session.isPaused) return undefined;
  if (isSolutionShown(session.game)) return { text: 'This is the solution. Press u to go back.', tone: 'plain' };
  if (isOver(session)) return { text: shareLine(session.game), tone: 'plain' };
  const fault = faultNear(reviewGame(session.game, session.board), session.cursor);
  if (fault) return { text: fault.sentence, tone: 'bad' };
  if (!session.board.cells.includes(0))
    return {
      text:
        session.game.solution.length > 0
          ? 'The board is full, but not right. Press v to see the mistakes.'
          : 'The board is full. Press ! if it keeps every rule.',
      tone: 'plain',
    };
  const text = session.hint ? undefined : modeText(session);
  return text ? { text, tone: 'plain' } : undefined;
}

function detailOf({ session }: PlayState, { profile, today }: ViewContext): string {
  if (!session) return '';
  const { game, board } = session;
  const clock = profile.settings.clock === 'shown' && clockText(game.elapsed);
  return [
    board.checkpoint && !isOver(session) && '◆ checkpoint',
    !game.givens.source?.title && gameName(game, today),
    levelName(game),
    clock,
  ]
    .filter(Boolean)
    .join(' · ');
}

export const playView: View<PlayState> = {
  title: ({ session }) => (session && creditOf(session.game.givens)) || 'Sudoku',
  detail: detailOf,
  status: messageOf,
  leastRows: ({ session }) => (session ? leastBoardRows(session.game.givens) : 0),
  Content: Play,
};
