import { setFlagsFromString } from 'node:v8';
import type { DOMElement } from 'ink';
import { createRef } from 'react';
import { localDate, printable } from '../logic/common.js';
import type { AppState } from '../state/app.js';
import type { EventEnvironment, Route } from '../state/core/index.js';
import { type AppEvent, nextFrame } from '../state/reducer.js';
import { start } from '../state/router.js';
import { sudokuPadAddress } from '../system/fetch-link.js';
import { freshSeed } from '../system/fresh-seed.js';
import { PROFILE_PARTS } from '../system/saves/saved-profile.js';
import type { CellRows } from '../terminal/cells.js';
import type { Image } from '../terminal/image.js';
import { InkHost } from '../terminal/ink-host.js';
import { Terminal } from '../terminal/terminal.js';
import { App, fits } from '../ui/app.js';
import { boardIn, drawPixels, hasPixelFigures } from '../ui/board/index.js';
import { clickAt, type Theme, toAscii } from '../ui/components/index.js';
import { Display, type DisplayOptions } from './display.js';
import { Driver } from './driver.js';
import { Effects } from './effects.js';

function inAscii(frame: CellRows): CellRows {
  return frame.map(({ glyphs, styles }) => ({ glyphs: glyphs.map(toAscii), styles, isNarrow: true }));
}

/** Ties the terminal, the reducer, Ink and the system together, and runs until the user quits. */
export function runScreen(route: Route, options: DisplayOptions): void {
  const display = new Display(options);
  const ink = new InkHost();
  const root = createRef<DOMElement>();
  let tickTimer: NodeJS.Timeout | undefined;

  const clock = (): number => process.uptime() * 1000;
  const environment = (app?: AppState): EventEnvironment => ({
    now: clock(),
    seed: freshSeed(),
    linkHost: printable(sudokuPadAddress().replace(/^\w+:\/\//, '')),
    today: localDate(new Date()),
    isTooSmall: app && !fits(app, terminal.size),
  });
  const onType = (text: string): void => driver.dispatch({ type: 'typed', text });
  const onError = (error: unknown): void => terminal.crash(error);

  function themeFor({ profile: { settings }, panes, screen }: AppState): Theme {
    // An image would show through a question, which may stand over the board.
    const hasPixels =
      (settings.graphics === 'on' || (settings.graphics === 'auto' && terminal.hasImages)) &&
      panes[screen].dialog?.kind !== 'prompt';
    return display.theme(settings.theme, hasPixels);
  }

  function showPixels(app: AppState): void {
    const board = app.screen !== 'menu' && root.current ? boardIn(root.current) : undefined;
    const theme = themeFor(app);
    if (!board?.hasPixels || !theme.hasTiles || !hasPixelFigures(board.layout.figures))
      return void terminal.showImage(undefined);
    const { layout, x, y } = board;
    if (app.profile.settings.graphics !== 'off') terminal.askForImages();
    const key = [layout.figures, theme, `${x} ${y} ${layout.xs} ${layout.ys}`];
    // A ring in the last row may reach into the row below.
    const outer = { ...layout.outer, rows: layout.outer.rows + 1 };
    const draw: Image['draw'] = (pitch) => drawPixels({ ...layout, outer }, theme, pitch);
    terminal.showImage(theme.hasPixels ? { x, y, ...outer, key, draw } : undefined);
  }

  function render(app: AppState): CellRows {
    const { size } = terminal;
    const theme = themeFor(app);
    return ink.draw(
      <App app={app} size={size} theme={theme} root={root} onType={onType} onError={onError} />,
      size.columns,
    );
  }

  function show(): void {
    const { state } = driver;
    const frame = render(state);
    if (display.followsBackground(state.profile.settings.theme)) terminal.askForBackground();
    terminal.setMouse(state.profile.settings.mouse === 'on');
    terminal.show(options.isAscii ? inAscii(frame) : frame);
    showPixels(state);
    clearTimeout(tickTimer);
    const wait = nextFrame(state);
    if (wait === undefined) return;
    tickTimer = setTimeout(() => dispatchAndShow({ type: 'tick' }), Math.max(1, Math.ceil(state.now + wait - clock())));
  }

  function dispatchAndShow(event: AppEvent): void {
    driver.dispatch(event);
    show();
  }

  const terminal = new Terminal({
    input: (inputs) => {
      driver.feed(inputs);
      show();
    },
    answered: (isLight = display.isLight) => {
      display.isLight = isLight;
      show();
    },
    redraw: show,
    suspend: () => {
      try {
        driver.dispatch({ type: 'suspend' });
      } finally {
        effects.writes.finish();
      }
    },
    resume: () => dispatchAndShow({ type: 'resume' }),
    exitMessage: () =>
      [
        effects.copied && `gridtui was asked to copy:\n${effects.copied}`,
        effects.writes.trouble && `gridtui: the latest changes were not saved: ${effects.writes.trouble}`,
      ]
        .filter(Boolean)
        .join('\n'),
  });
  const effects = new Effects(terminal, dispatchAndShow);
  // The record of solved games grows without end, and the menu needs it only for the streak. So it comes a frame later.
  const isMenu = route.screen === 'menu';
  const { game, profile } = effects.loadSaved(PROFILE_PARTS.filter((part) => !isMenu || part !== 'solved'));
  const first = start(
    route,
    { game, profile: { ...profile, settings: { ...profile.settings, ...options.settings } } },
    environment(),
  );
  const driver = new Driver(first.state, {
    environment,
    render,
    type: (text) => ink.type(text),
    clickAt: (x, y) => (root.current ? clickAt(root.current, x, y) : undefined),
    perform: (effect) => effects.perform(effect),
  });

  terminal.open();
  driver.apply(first);
  show();
  if (isMenu) {
    const { solved } = effects.profile.load(['solved']);
    driver.apply({ state: { ...driver.state, profile: { ...driver.state.profile, solved } }, effects: [] });
    if (solved.games.length > 0) show();
  }
  // Left alone, V8 lets old frames pile up to 30 MB more. A flag voids the code caches, so it comes after the first
  // frame; the price is a slower start of each worker thread.
  setFlagsFromString('--heap-growing-percent=50');
}
