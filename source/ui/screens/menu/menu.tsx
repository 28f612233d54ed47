import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type MenuState, menuItems } from '../../../state/menu/menu.js';
import { type ContentProps, Paragraph, pickClick, Row, useTheme, type View } from '../../components/index.js';
import { Logo } from './logo.js';
import { Preview } from './preview.js';

function Menu({ state, context, space }: ContentProps<MenuState>): ReactElement {
  const theme = useTheme();
  const items = menuItems(state, context);
  const isTall = space.rows >= 47;
  const isSpaced = !isTall && space.rows >= 35;
  const isLow = space.rows < 21;
  const columns = space.columns >= 150 && space.rows >= 42 ? 63 : space.columns >= 116 ? 49 : 42;
  const gap = space.columns > 100 ? 6 : 2;
  const previewSpace = {
    columns: Math.min(space.columns - columns - gap - 3, 2 * space.rows + 6),
    rows: space.rows - 5,
  };
  const { go, about } = items[state.index];
  return (
    <Box columnGap={gap} alignItems="center">
      <Box width={columns} flexDirection="column" flexShrink={0}>
        <Logo columns={columns} />
        {items.map(({ label, detail, heading }, index) => (
          <Box
            key={label}
            flexDirection="column"
            marginTop={heading === undefined || (isLow && (heading !== '' || space.rows < 19)) ? 0 : 1}
          >
            {heading && <Text {...theme.accent}>{` ${heading}`}</Text>}
            <Row
              label={label}
              detail={detail}
              isSelected={index === state.index}
              action={pickClick(index)}
              height={isTall ? 3 : 1}
              marginTop={Number(isSpaced)}
            />
          </Box>
        ))}
      </Box>
      <Box width={previewSpace.columns} flexDirection="column" flexShrink={0}>
        <Box height={3} flexDirection="column" justifyContent="center" marginBottom={Number(!isLow)}>
          <Paragraph text={about} isCentred />
        </Box>
        <Box height={previewSpace.rows} justifyContent="center" alignItems="center">
          <Preview go={go} summary={state.summary} context={context} space={previewSpace} />
        </Box>
      </Box>
    </Box>
  );
}

export const menuView: View<MenuState> = {
  title: '',
  detail: () => 'sudoku, cards and letters',
  Content: Menu,
};
