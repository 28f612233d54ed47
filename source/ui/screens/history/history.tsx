import type { ReactElement } from 'react';
import { clockText, counted, printable, shortDate, shortened } from '../../../logic/common.js';
import { recordName, tallyOf } from '../../../logic/profile/solved-games.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { HistoryState } from '../../../state/history/history.js';
import { cutToWidth, type InSpace, Paragraph, RowList, type RowProps, type View } from '../../components/index.js';

/** The finished games, the newest first. With no index, it is a preview. */
export function FinishedList({
  context,
  space,
  index,
}: InSpace<{ context: ViewContext; index?: number }>): ReactElement {
  const [{ games }, width] = [context.profile.solved, Math.min(space.columns, 78)];
  if (games.length === 0) return <Paragraph text="Finish a game, and you can replay it here." isCentred />;
  const rowAt = (at: number, game = games[games.length - 1 - at]): RowProps => {
    const tally = index === undefined ? '' : (tallyOf(game) || 'no replay').padStart(24);
    const label = `${shortDate(game.date, context.today).padEnd(6)}  ${printable(game.credit ?? recordName(game))}`;
    const row = { label: cutToWidth(label, width - tally.length - 14), detail: clockText(game.time) + tally };
    return index === undefined ? { ...row, action: undefined } : row;
  };
  return <RowList {...{ width, rowAt }} length={games.length} index={index ?? -1} rows={space.rows - 1} />;
}

export const historyView: View<HistoryState> = {
  title: 'History',
  detail: (_state, { profile }) => counted(profile.solved.games.length, 'finished game'),
  status: ({ index }, { profile }) => {
    const game = profile.solved.games.at(-1 - index);
    return game?.credit ? `${shortened(printable(game.credit), 120)}: ${recordName(game)}` : undefined;
  },
  Content: ({ state, context, space }) => <FinishedList context={context} space={space} index={state.index} />,
};
