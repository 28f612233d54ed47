import { Box } from 'ink';
import type { ReactElement } from 'react';
import { clockText } from '../../../logic/dates.js';
import { bestTime } from '../../../logic/profile/best-times.js';
import { kindOf } from '../../../logic/profile/kinds.js';
import { streakOf } from '../../../logic/profile/solved-games.js';
import { levelName } from '../../../logic/sudoku/game/game.js';
import { mistakeCount } from '../../../logic/sudoku/game/log.js';
import { counted } from '../../../logic/words.js';
import type { ViewContext } from '../../../state/core/context.js';
import type { Session } from '../../../state/play/session.js';
import { Banner, ButtonRows } from '../../components/button.js';
import { Facts } from '../../components/facts.js';
import { Paragraph } from '../../components/paragraph.js';
import { useTheme } from '../../theme/theme.js';
import type { Space } from '../../view.js';

interface ResultProps {
  readonly session: Session;
  readonly context: ViewContext;
  readonly space: Space;
}

/** The panel of a game that is won. */
export function ResultPanel({
  session: { game, isNewRecord },
  context: { profile, today },
  space,
}: ResultProps): ReactElement {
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
      <Facts facts={facts} />
      {isNewRecord && <Banner text="A new record!" look="goodBadge" />}
      {game.hints > 0 && <Paragraph text="A game with hints sets no record." style={useTheme().faint} isCentred />}
      <ButtonRows
        rows={[
          [
            ['Replay', 't'],
            ['Share', 'Y'],
          ],
          [['New game', 'n']],
        ]}
        columns={space.columns}
      />
    </Box>
  );
}
