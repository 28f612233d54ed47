import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clockText, counted, printable, shortDate, shortened } from '../../../logic/common.js';
import { recordName, tallyOf } from '../../../logic/profile/solved-games.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { HistoryState } from '../../../state/history/history.js';
import { MoreNote, Paragraph, pickClick, Row, type Space, type View, windowOf } from '../../components/index.js';

interface GameListProps {
  readonly context: ViewContext;
  readonly space: Space;
  /** Without one, it is a preview. */
  readonly index?: number;
}

/** The finished games, the newest first. Only those in view are looked at. */
export function FinishedList({ context: { profile, today }, space, index }: GameListProps): ReactElement {
  const { games } = profile.solved;
  if (games.length === 0) return <Paragraph text="Finish a game, and you can replay it here." isCentred />;
  const shown = windowOf(index ?? 0, games.length, space.rows - 2);
  return (
    <Box width={Math.min(space.columns, 78)} flexDirection="column">
      {shown.map((at) => {
        const game = games[games.length - 1 - at];
        const tally = index === undefined ? '' : (tallyOf(game) || 'no replay').padStart(24);
        const label = `${shortDate(game.date, today).padEnd(6)}  ${printable(game.credit ?? recordName(game))}`;
        const room = Math.min(space.columns, 78) - tally.length - 14;
        return (
          <Row
            key={at}
            label={label.length > room ? `${label.slice(0, room - 1)}…` : label}
            detail={clockText(game.time) + tally}
            isSelected={at === index}
            action={index === undefined ? undefined : pickClick(at)}
          />
        );
      })}
      {shown.length < games.length && <MoreNote shown={shown} length={games.length} />}
    </Box>
  );
}

export const historyView: View<HistoryState> = {
  title: 'History',
  detail: (_state, { profile }) => counted(profile.solved.games.length, 'finished game'),
  status: ({ index }, { profile }) => {
    const game = profile.solved.games.at(-1 - index);
    return game?.credit
      ? { text: `${shortened(printable(game.credit), 120)}: ${recordName(game)}`, tone: 'plain' }
      : undefined;
  },
  Content: ({ state, context, space }) => <FinishedList context={context} space={space} index={state.index} />,
};
