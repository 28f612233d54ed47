import { Box } from 'ink';
import type { ReactElement } from 'react';
import { SETTING_NAMES, SETTINGS } from '../../logic/profile/settings.js';
import { review } from '../../logic/sudoku/check/review.js';
import { classicGrid, type Grid } from '../../logic/sudoku/grid/grid.js';
import type { SettingsState } from '../../state/settings/settings.js';
import { GridPreview } from '../board/grid-preview.js';
import type { ContentProps, InSpace, View } from '../components/index.js';
import { Button, DIALOG_ROWS, DialogBox, pickClick, Row } from '../components/index.js';

const SAMPLE: Grid = classicGrid(4, [3, 2, 4, 1, 4, 1, 0, 0, 1, 0, 2, 2, 0, 0, 0, 4]);
const GIVENS: Grid = classicGrid(4, [3, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]);
const LIST_COLUMNS = 53;

/** A small board in the theme that is chosen, with a GOOD row and a BAD one. */
export function ThemePreview({ space }: InSpace): ReactElement {
  return <GridPreview grid={SAMPLE} givens={GIVENS} review={review(SAMPLE, 'strict')} space={space} />;
}

function SettingsList({ state, context, space }: ContentProps<SettingsState>): ReactElement {
  const { settings } = context.profile;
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
              {SETTINGS[name].choices.map((choice, at) => (
                <Button key={at} label={`${choice}`} isOn={choice === settings[name]} action={pickClick(at, name)} />
              ))}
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
  status: ({ index }) => SETTINGS[SETTING_NAMES[index]].about,
  Content: SettingsList,
};
