import { Box } from 'ink';
import type { ReactElement } from 'react';
import { SETTING_NAMES, SETTINGS } from '../../logic/profile/settings.js';
import { review } from '../../logic/sudoku/check/review.js';
import { classicGrid, type Grid } from '../../logic/sudoku/grid/grid.js';
import type { SettingsState } from '../../state/settings/settings.js';
import { GridPreview } from '../board/grid-preview.js';
import type { ContentProps, Space, View } from '../components/index.js';
import { Button, DIALOG_ROWS, DialogBox, pickClick, Row, useTheme } from '../components/index.js';

const SAMPLE: Grid = classicGrid(4, [3, 2, 4, 1, 4, 1, 0, 0, 1, 0, 2, 2, 0, 0, 0, 4]);
const LIST_COLUMNS = 53;

/** A small board in the theme that is chosen, with a GOOD row and a BAD one. */
export function ThemePreview({ space }: { readonly space: Space }): ReactElement {
  return (
    <GridPreview
      grid={SAMPLE}
      givens={classicGrid(
        4,
        SAMPLE.cells.map((value, cell) => (cell % 3 ? 0 : value)),
      )}
      review={review(SAMPLE, 'strict')}
      space={space}
    />
  );
}

function SettingsList({ state, context, space }: ContentProps<SettingsState>): ReactElement {
  const theme = useTheme();
  return (
    <Box columnGap={2} alignItems="center">
      <DialogBox title="Settings" width={LIST_COLUMNS} flexShrink={0}>
        <Box flexDirection="column" rowGap={2 * SETTING_NAMES.length + DIALOG_ROWS <= space.rows ? 1 : 0}>
          {SETTING_NAMES.map((name, index) => (
            <Box key={name} columnGap={1}>
              <Row
                label={SETTINGS[name].label}
                width={14}
                isSelected={index === state.index}
                action={pickClick(index)}
              />
              {SETTINGS[name].choices.map((choice, at) => {
                const isChosen = choice === context.profile.settings[name];
                const label = `${isChosen && !theme.hasColour ? '✓' : ''}${choice}`;
                return (
                  <Button
                    key={choice}
                    label={label}
                    look={isChosen ? 'goodBadge' : 'button'}
                    action={pickClick(at, name)}
                  />
                );
              })}
            </Box>
          ))}
        </Box>
      </DialogBox>
      <ThemePreview
        space={{ columns: Math.min(60, space.columns - LIST_COLUMNS - 4), rows: Math.min(space.rows, 21) }}
      />
    </Box>
  );
}

export const settingsView: View<SettingsState> = {
  title: 'Settings',
  status: ({ index }) => ({ text: SETTINGS[SETTING_NAMES[index]].about, tone: 'plain' }),
  Content: SettingsList,
};
