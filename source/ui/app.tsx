import { Box, type DOMElement } from 'ink';
import type { ReactElement, Ref } from 'react';
import type { AppState } from '../state/app.js';
import { coversScreen, type Dialog, footerOf, helpOf, type ScreenName, say } from '../state/core/index.js';
import { SCREENS, type States } from '../state/screens.js';
import { HelpDialog, ListDialog, WaitingDialog, waitingText } from './components/dialogs.js';
import { ErrorCatcher, FRAME_ROWS, Frame, Paragraph, TypingContext } from './components/index.js';
import { cardsView } from './screens/cards/cards.js';
import { pileView } from './screens/cards/pile.js';
import { checkerView } from './screens/checker/checker.js';
import { historyView } from './screens/history/history.js';
import { replayView } from './screens/history/replay.js';
import { learnView } from './screens/learn/learn.js';
import { lessonView } from './screens/learn/lesson.js';
import { practiceView } from './screens/learn/practice.js';
import { matrixView } from './screens/matrix/matrix.js';
import { menuView } from './screens/menu/menu.js';
import { playView } from './screens/play/play.js';
import { setterView } from './screens/setter/setter.js';
import { settingsView } from './screens/settings.js';
import { statsView } from './screens/stats/stats.js';
import { type Theme, ThemeContext, useTheme } from './theme/theme.js';
import type { Space, Status, View } from './view.js';

const LEAST_SIZE: Space = { columns: 80, rows: 20 };

const VIEWS: { readonly [Name in ScreenName]: View<States[Name]> } = {
  menu: menuView,
  checker: checkerView,
  play: playView,
  cards: cardsView,
  pile: pileView,
  matrix: matrixView,
  settings: settingsView,
  trial: playView,
  setter: setterView,
  learn: learnView,
  lesson: lessonView,
  practice: practiceView,
  replay: replayView,
  stats: statsView,
  history: historyView,
};

interface ScreenProps {
  readonly app: AppState;
  readonly size: Space;
}

function leastSize<Name extends ScreenName>(app: AppState, name = app.screen as Name): Space {
  const contentRows = VIEWS[name].leastRows?.(app.panes[name].state) ?? 0;
  return { ...LEAST_SIZE, rows: Math.max(LEAST_SIZE.rows, contentRows + FRAME_ROWS) };
}

export function fits(app: AppState, size: Space): boolean {
  const needed = leastSize(app);
  return size.columns >= needed.columns && size.rows >= needed.rows;
}

function TooSmall({ app, size }: ScreenProps): ReactElement {
  const needed = leastSize(app);
  const ways = fits({ ...app, screen: 'menu' }, size) ? 'press Esc for the menu or q to quit' : 'press q to quit';
  const text = `This screen needs ${needed.columns}×${needed.rows}, and the terminal is ${size.columns}×${size.rows}. Enlarge it, or ${ways}.`;
  return (
    <Box
      width={size.columns}
      height={size.rows}
      flexDirection="column"
      justifyContent="center"
      backgroundColor={useTheme().page.backgroundColor}
    >
      <Paragraph text={text} isCentred />
    </Box>
  );
}

/** What a dialog that leaves the screen in view has to say on the message line. */
function dialogMessage<State>(dialog: Dialog<State>, waited: number): Status {
  if (dialog.kind === 'waiting' && dialog.isQuiet) return waitingText(dialog.text, waited);
  const asksInPlace = dialog.kind === 'next-key' || (dialog.kind === 'prompt' && dialog.isInline);
  return asksInPlace ? dialog.label : undefined;
}

function CurrentScreen<Name extends ScreenName>({ app, size }: ScreenProps): ReactElement {
  const name = app.screen as Name;
  const view: View<States[Name]> = VIEWS[name];
  const pane = app.panes[name];
  const { state, dialog } = pane;
  const space = { columns: size.columns, rows: size.rows - FRAME_ROWS };
  const field = dialog?.kind === 'prompt' && dialog.isInline ? dialog : undefined;
  const standing = dialog ? dialogMessage(dialog, app.now - app.jobStarted) : view.status?.(state, app);
  return (
    <Frame
      size={size}
      title={typeof view.title === 'string' ? view.title : view.title(state)}
      detail={view.detail?.(state, app) ?? ''}
      trouble={app.saveTrouble}
      message={pane.message ?? (typeof standing === 'string' ? say(standing).message : standing)}
      prompt={dialog?.kind === 'prompt' && !field ? dialog : undefined}
      footer={footerOf(SCREENS[name].bindings, pane)}
    >
      {!coversScreen(dialog) && <view.Content state={state} context={app} space={space} field={field} />}
      {dialog?.kind === 'help' && (
        <HelpDialog help={dialog} keys={helpOf(SCREENS[name].bindings, state)} space={space} />
      )}
      {dialog?.kind === 'list' && <ListDialog list={dialog} space={space} />}
      {dialog?.kind === 'waiting' && !dialog.isQuiet && (
        <WaitingDialog text={dialog.text} waited={app.now - app.jobStarted} />
      )}
    </Frame>
  );
}

interface AppProps extends ScreenProps {
  readonly theme: Theme;
  /** Gets the outermost box, for `clickAt`. */
  readonly root: Ref<DOMElement>;
  onType(text: string): void;
  onError(error: unknown): void;
}

/** Draws a state at a size. It keeps nothing of its own, so the same state always gives the same picture. */
export function App({ app, size, theme, root, onType, onError }: AppProps): ReactElement {
  return (
    <ErrorCatcher onError={onError}>
      <ThemeContext value={theme}>
        <TypingContext value={onType}>
          <Box ref={root}>
            {fits(app, size) ? <CurrentScreen app={app} size={size} /> : <TooSmall app={app} size={size} />}
          </Box>
        </TypingContext>
      </ThemeContext>
    </ErrorCatcher>
  );
}
