import { stripVTControlCharacters } from 'node:util';
import chalk from 'chalk';
import { render } from 'ink-testing-library';
import { createRef } from 'react';
import { onTestFinished } from 'vitest';
import { NEW_PROFILE } from '../../source/logic/profile/profile.js';
import { isSamePuzzle } from '../../source/logic/sudoku/game/game.js';
import { analyse } from '../../source/logic/sudoku/set/analysis.js';
import { Driver } from '../../source/runtime/driver.js';
import { isEmptyCell, sheetOf } from '../../source/state/editor/editor.js';
import { nextTick } from '../../source/state/reducer.js';
import { start } from '../../source/state/router.js';
import { runJob } from '../../source/system/worker/run-job.js';
import { InputParser } from '../../source/terminal/input.js';
import { App, fits } from '../../source/ui/app.js';
import { boardIn } from '../../source/ui/board/board.js';
import { clickAt } from '../../source/ui/components/clickable.js';
import { createTheme } from '../../source/ui/theme/theme.js';
import { click, drag, KEYS } from './pty.js';

chalk.level = 3;

export const TODAY = '2026-03-11';

/** The app on stock Ink, through ink-testing-library, with a clock that the test moves and jobs that end at once. */
export function openScreen(route, options = {}) {
  const { themeName = 'dark', isAscii = false, isAnimated = true, games = [], profile = {}, today = TODAY } = options;
  const { drafts = [], analyses = true, isTextOnly = false } = options;
  let { columns = 80, rows = 24 } = options;
  const theme = createTheme(themeName, { isAscii });
  const root = createRef();
  const view = render(null);
  Object.defineProperty(view.stdout, 'columns', { get: () => columns });
  onTestFinished(() => view.unmount());

  let now = 0;
  let seeds = 0;
  const effects = [];
  const jobs = [];
  const environment = (app) => ({
    now,
    today,
    seed: `seed${seeds++}`,
    linkHost: 'puzzles.test',
    isTooSmall: app && !fits(app, { columns, rows }),
  });
  const onType = (text) => driver.dispatch({ type: 'typed', text });
  const onError = (error) => {
    throw error;
  };
  let drawn = [];
  function draw(app) {
    if ([app, columns, rows].every((each, at) => each === drawn[at])) return;
    drawn = [app, columns, rows];
    // Stock Ink spends most of a frame on colour codes, which a test of the text can do without.
    chalk.level = isTextOnly ? 0 : 3;
    view.rerender(<App {...{ app, theme, root, onType, onError }} size={{ columns, rows }} />);
    chalk.level = 3;
  }
  const settings = { ...NEW_PROFILE.settings, animation: isAnimated ? 'on' : 'off' };
  const solved = { ...NEW_PROFILE.solved, ...profile.solved };
  const first = start(
    route,
    { game: games[0], profile: { ...NEW_PROFILE, settings, ...profile, solved } },
    environment(),
  );
  const driver = new Driver(first.state, {
    environment,
    render: draw,
    type: view.stdin.write,
    clickAt: (x, y) => clickAt(root.current, x, y),
    perform: (effect) => (effect.kind === 'start-job' || effect.kind === 'analyse' ? jobs : effects).push(effect),
  });

  function resultOf(job) {
    if (job.kind === 'list-games') return games.map((saved) => ({ saved, date: today }));
    if (job.kind === 'list-drafts') return drafts.map((saved) => ({ saved, date: today }));
    if (job.kind === 'fetch') return options.fetched;
    if (job.kind === 'find-game') return games.find(({ givens }) => isSamePuzzle(givens, job.givens));
    if (job.kind === 'load-finished')
      return effects.find(({ kind, game }) => kind === 'finish-game' && game.id === job.id)?.game;
    // Printing is the one job that writes, so it is only tried on the built program.
    return job.kind === 'print' ? job.path : runJob(job);
  }

  const screen = {
    effects,
    get app() {
      return driver.state;
    },
    get state() {
      return driver.state.panes[driver.state.screen].state;
    },
    get frame() {
      draw(driver.state);
      return view.lastFrame();
    },
    /** What a first render of the same state gives, with nothing memoised. */
    get freshFrame() {
      const fresh = render(null);
      Object.defineProperty(fresh.stdout, 'columns', { value: columns });
      fresh.rerender(<App {...{ theme, onType, onError }} app={driver.state} size={{ columns, rows }} />);
      const frame = fresh.lastFrame();
      fresh.unmount();
      return frame;
    },
    get board() {
      draw(driver.state);
      return boardIn(root.current);
    },
    get text() {
      return stripVTControlCharacters(screen.frame);
    },
    find(text) {
      const lines = screen.text.split('\n');
      const y = lines.findIndex((line) => line.includes(text));
      if (y < 0) throw new Error(`"${text}" is not on the screen:\n${screen.text}`);
      return { x: lines[y].indexOf(text), y };
    },
    /** The first point whose click picks a thing: a cell, unless `part` names another kind. */
    findPick(index, part) {
      draw(driver.state);
      for (let y = 0; y < rows; y++) {
        for (let x = 0; x < columns; x += 2) {
          const picked = clickAt(root.current, x, y);
          if (picked?.index === index && picked.part === part) return { x, y };
        }
      }
      throw new Error(`no click picks ${part ?? 'cell'} ${index}:\n${screen.text}`);
    },
    /** Clicks a point, or the first place where some text stands. */
    click(target) {
      return screen.press(click(typeof target === 'string' ? screen.find(target) : target));
    },
    /** Presses the button on the first cell, and drags it over the others. */
    drag(cells) {
      const points = cells.map((cell) => screen.findPick(cell));
      return screen.press(drag(points));
    },
    /** Moves the cursor of a board to a cell, by keys. */
    goTo(cell, size = 9) {
      return screen.press(
        `${KEYS.pageUp}${KEYS.home}${KEYS.down.repeat(Math.floor(cell / size))}${KEYS.right.repeat(cell % size)}`,
      );
    },
    press(keys) {
      const parser = new InputParser();
      driver.feed([...parser.push(keys), ...parser.giveUp()]);
      for (let started = jobs.shift(); started; started = jobs.shift()) {
        const { id, job, grid } = started;
        if (job) driver.dispatch({ type: 'job-done', id, result: resultOf(job) });
        // As in the worker, a newer draft's analysis takes an older one's place.
        else if (analyses && !jobs.some((later) => later.grid))
          driver.dispatch({
            type: 'notice',
            notice: { kind: 'analysed', grid, analysis: [...analyse(grid)].findLast(Boolean) },
          });
      }
      return screen;
    },
    wait(milliseconds) {
      for (const end = now + milliseconds; now < end; driver.dispatch({ type: 'tick' })) {
        now = Math.min(end, now + Math.ceil(nextTick(driver.state) ?? milliseconds));
      }
      return screen;
    },
    resize(newColumns, newRows) {
      [columns, rows] = [newColumns, newRows];
      return screen;
    },
  };
  driver.apply(first);
  return screen.press('');
}

/** An editor's values, with null for an empty cell. */
export const valuesOf = (state) =>
  sheetOf(state).cells.map((value, cell) => (isEmptyCell(sheetOf(state), cell) ? null : value));

/** The text of each cell of the board, as its rows joined. */
export function cellTexts(screen) {
  const lines = screen.text.split('\n');
  const { layout, x, y } = screen.board;
  const { size, xs, ys, cell } = layout;
  return Array.from({ length: size * size }, (_, at) =>
    lines
      .slice(y + ys[Math.floor(at / size)])
      .slice(0, cell.rows)
      .map((line) => line.slice(x + xs[at % size]).slice(0, cell.columns))
      .join('\n'),
  );
}

/** The cells that show a sign. */
export const signed = (screen, sign) => cellTexts(screen).flatMap((text, cell) => (text.includes(sign) ? cell : []));

export const playing = (grid, options) =>
  openScreen({ screen: 'play', start: 'file', file: { name: 'mine', readings: [{ line: 1, grid }] } }, options);
