import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clockText, counted } from '../../../logic/common.js';
import { bestTime, kindOf, streakOf } from '../../../logic/profile/index.js';
import { levelName, mistakeCount } from '../../../logic/sudoku/game/index.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { Session } from '../../../state/play/session.js';
import { Banner, Buttons, factLines, type InSpace, Lines, Paragraph, useTheme } from '../../components/index.js';

/** The panel of a game that is won. */
export function ResultPanel({
  session,
  context,
  space,
}: InSpace<{ session: Session; context: ViewContext }>): ReactElement {
  const [{ game, isNewRecord }, { profile, today }, { columns }] = [session, context, space];
  const best = bestTime(profile.times, kindOf(game));
  const facts = {
    Time: clockText(game.elapsed),
    Rating: levelName(game),
    ...(game.log && game.solution.length > 0 && { Mistakes: mistakeCount(game) ?? 0 }),
    ...((game.log || game.hints > 0) && { Hints: game.hints }),
    Best: best === undefined ? 'none yet' : clockText(best),
    ...(game.daily && { Streak: counted(streakOf(profile.solved, today), 'day') }),
  };
  return (
    <Box flexDirection="column" flexGrow={1} justifyContent="center" rowGap={1}>
      <Banner text="★ Solved! ★" look="triumph" />
      <Lines lines={factLines(facts, columns)} columns={columns} />
      {isNewRecord && <Banner text="A new record!" look="goodBadge" />}
      {game.hints > 0 && <Paragraph text="A game with hints sets no record." style={useTheme().faint} isCentred />}
      <Buttons keys={{ Replay: 't', Share: 'Y', 'New game': 'n' }} perRow={2} columns={columns} />
    </Box>
  );
}
