import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withPractice } from '../../../source/logic/profile/progress.js';
import { withSolved } from '../../../source/logic/profile/solved-games.js';
import { SavedProfile } from '../../../source/system/saves/saved-profile.js';
import { WriteQueue } from '../../../source/system/saves/write-queue.js';
import { gridOf } from '../../support/grids.js';
import { homeWith } from '../../support/pty.js';

// The fixtures are files of a released format. They never change, and must always open.
const fixture = (part, format = 1) => readFileSync(`test/system/fixtures/format-${format}-${part}.json`, 'utf8');
const read = (folder, name) => readFileSync(join(folder, name), 'utf8');

function copyOn(folder) {
  const heard = [];
  const warn = (text) => heard.push(text);
  const queue = new WriteQueue(warn);
  return Object.assign(new SavedProfile(folder, queue, warn), { heard, queue });
}

const practise = (progress) => withPractice(progress, 'x-wing', { tries: 1, right: 1, time: 1000 });
const solving = (id) => (solved) =>
  withSolved(
    solved,
    { id, givens: gridOf('.'.repeat(16)), solution: [], level: 'easy', elapsed: 5, hints: 0, canSetRecord: true },
    '2026-03-12',
  );

test.each([
  ['settings', 1],
  ['solved', 1],
  ['progress', 1],
  ['solved', 2],
  ['progress', 2],
])('%s of format %d opens whole, and is written back whole', (part, format) => {
  const folder = homeWith({ [`${part}.json`]: fixture(part, format) });
  const profile = copyOn(folder);
  const { format: _format, ...content } = JSON.parse(fixture(part, format));
  expect(profile.load()[part]).toMatchObject(content);
  profile.change(part, (same) => same);
  profile.queue.flush();
  expect([JSON.parse(read(folder, `${part}.json`)), profile.heard]).toMatchObject([content, []]);
});

test('a setting of a later release is kept, and a choice of one does not spoil the others', () => {
  const folder = homeWith({ 'settings.json': '{"format":1,"theme":"sepia","clock":"hidden","sound":"on"}' });
  const profile = copyOn(folder);
  expect(profile.load().settings).toMatchObject({ theme: 'auto', clock: 'hidden', mouse: 'on' });
  profile.change('settings', (settings) => ({ ...settings, mouse: 'off' }));
  profile.queue.flush();
  expect(JSON.parse(read(folder, 'settings.json'))).toMatchObject({ sound: 'on', clock: 'hidden', mouse: 'off' });
});

test('a damaged file is set aside before a new one is begun, and a newer one is never written', () => {
  const folder = homeWith({ 'solved.json': '{"format":1,"games":{}}', 'progress.json': '{"format":9}' });
  const profile = copyOn(folder);
  profile.change('solved', solving('a'));
  profile.change('progress', practise);
  profile.queue.finish();
  expect(['solved.json.damaged', 'progress.json'].map((name) => read(folder, name))).toEqual([
    '{"format":1,"games":{}}',
    '{"format":9}',
  ]);
  expect(profile.load().solved.games).toMatchObject([{ id: 'a' }]);
});

test('each change counts once, however the changes of two copies are interleaved', () => {
  const folder = homeWith({ 'progress.json': fixture('progress') });
  const copies = [copyOn(folder), copyOn(folder)];
  for (const copy of [0, 0, 1]) copies[copy].change('progress', practise);
  for (const { queue } of copies) queue.flush();
  copies[0].change('progress', practise);
  copies[0].queue.flush();
  expect(copies[1].load().progress.techniques['x-wing']).toEqual({ tries: 9, right: 7, time: 188_000, stalls: 0 });
});

test("another copy's write, between this one's read and its rename, is not lost", () => {
  const folder = homeWith({ 'solved.json': '{"format":1,"games":[]}' });
  const profile = copyOn(folder);
  profile.change('solved', (solved) => {
    if (solved.games.length === 0) writeFileSync(join(folder, 'solved.json'), fixture('solved'));
    return solving('mine')(solved);
  });
  profile.queue.finish();
  expect(profile.load().solved.games.map(({ id }) => id)).toEqual(['k3x9', '7mnr', 'mine']);
});

test('a damaged record costs only its own game, and stays in the file', () => {
  const folder = homeWith({ 'solved.json': fixture('solved').replace('"id":"k3x9"', '"id":7') });
  for (const id of ['a', 'b']) {
    const profile = copyOn(folder);
    profile.change('solved', solving(id));
    profile.queue.finish();
  }
  expect(JSON.parse(read(folder, 'solved.json'))).toMatchObject({
    games: [{ id: '7mnr' }, { id: 'a' }, { id: 'b' }],
    damaged: [{ id: 7 }],
  });
});
