// As SQLite tests itself: a whole story is run again and again, and each time one more of its file operations is reached
// before the disk fails.
import { expect, test, vi } from 'vitest';
import { toList } from '../../source/logic/history.js';
import { Effects } from '../../source/runtime/effects.js';
import { KEYS, scratchFolder } from '../support/pty.js';
import { openScreen } from '../support/screen.js';

const disk = vi.hoisted(() => ({ calls: 0, fails: (_call) => false }));

vi.mock('node:fs', async (original) => {
  // No power is cut here, so no write need wait for the disk.
  const { writeFileSync, ...others } = await original();
  const fs = { ...others, writeFileSync: (path, text) => writeFileSync(path, text) };
  const failing =
    (name) =>
    (path, ...rest) => {
      if (!disk.fails(disk.calls++)) return fs[name](path, ...rest);
      if (name === 'writeFileSync') fs.writeFileSync(path, rest[0].slice(0, 20));
      throw Object.assign(new Error('EIO'), { code: 'EIO' });
    };
  const names = Object.keys(fs).filter((name) => name.endsWith('Sync'));
  const mocked = { ...fs, ...Object.fromEntries(names.map((name) => [name, failing(name)])) };
  return { ...mocked, default: mocked };
});

/** The effects of each chapter of the story. */
function story() {
  const screen = openScreen({ screen: 'play', start: 'generate', size: 4, seed: 'disk' }, { isAnimated: false });
  const { cursor, game } = screen.state.session;
  const chapters = [
    () => {},
    () => screen.press(String(game.solution[cursor])),
    () => screen.wait(500).press(`kkk${KEYS.home}\r${game.solution.join(' ')}\r`),
    () => screen.press(KEYS.escape).click('Settings').press('l'),
    () => screen.press(KEYS.escape).click('Learn').press('jpHHn'),
  ];
  return chapters.map((act) => {
    act();
    return screen.effects.splice(0);
  });
}

function start(home) {
  vi.stubEnv('XDG_STATE_HOME', home);
  return new Effects(undefined, () => {});
}

function found(home) {
  const { game, profile } = start(home).loadSaved();
  return {
    game:
      profile.solved.games.length > 0 && '4-easy' in profile.times.best ? 'won' : game && toList(game.history).position,
    solved: profile.solved.games.length,
    theme: profile.settings.theme,
    tries: profile.progress.techniques['hidden-single']?.tries ?? 0,
  };
}

/** What a fresh start finds after each chapter, and how many operations the story took. */
function run(chapters, fails) {
  const home = scratchFolder();
  const withFailures = (act) => {
    disk.fails = fails;
    const result = act();
    const { calls } = disk;
    disk.fails = () => false;
    return { result, calls };
  };
  disk.calls = 0;
  let { result: app, calls } = withFailures(() => start(home));
  const states = chapters.map((effects) => {
    disk.calls = calls;
    ({ calls } = withFailures(() => {
      for (const effect of effects) app.perform(effect);
      app.writes.finish();
    }));
    return found(home);
  });
  return { states, calls };
}

test.each([
  ['once', (first) => (call) => call === first],
  ['from then on', (first) => (call) => call >= first],
])('whichever file operation fails, %s, a fresh start finds no less than it did before', (_name, failingAt) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const chapters = story();
  const whole = run(chapters, () => false);
  expect(whole.states.map(({ game }) => game)).toEqual([0, 1, 'won', 'won', 'won']);
  expect([whole.states.at(-1), whole.calls > 50]).toEqual([{ game: 'won', solved: 1, theme: 'dark', tries: 1 }, true]);
  for (let first = 0; first < whole.calls; first++) {
    const { states } = run(chapters, failingAt(first));
    for (const [chapter, state] of states.entries()) {
      const before = states[chapter - 1] ?? { solved: 0, theme: 'auto', tries: 0 };
      for (const part of Object.keys(state))
        expect([before[part], whole.states[chapter][part]], `${part}, call ${first}`).toContain(state[part]);
    }
  }
  vi.useRealTimers();
});
