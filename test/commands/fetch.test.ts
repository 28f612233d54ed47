import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchPuzzle } from '../../source/system/fetch-link.js';
import { inShell, startGridtui } from '../support/command.js';
import { Pty } from '../support/pty.js';
import { packed, SMALL, SMALL_SOLUTION } from './links.js';

const REPLY = `fpuzzles${packed(SMALL, { title: 'Fetched' })}`;

/** A stand-in for SudokuPad on the loopback. It answers each id with a text, or by a function, and notes what it is asked. */
async function serve(replies = {}) {
  const asked = [];
  const server = createServer(({ method, url }, response) => {
    asked.push(`${method} ${url}`);
    const reply = replies[url.replace('/api/puzzle/', '')];
    if (typeof reply === 'function') reply(response);
    else response.writeHead(reply ? 200 : 404).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const address = `http://127.0.0.1:${server.address().port}`;
  return { asked, address, close, env: { GRIDTUI_SUDOKUPAD_URL: address } };
}

const linksTo = (...ids) => ids.map((id) => `https://sudokupad.app/${id}\n`).join('');
const redirect = (location) => (response) => response.writeHead(302, { location }).end();

function askOnly(address) {
  vi.stubEnv('GRIDTUI_SUDOKUPAD_URL', address);
  onTestFinished(() => vi.unstubAllEnvs());
}

test('a test, and any program that it starts, has the loopback in place of SudokuPad', async () => {
  const echo = 'echo $GRIDTUI_SUDOKUPAD_URL.';
  const { text } = await new Pty('sh', ['-c', echo]).until('.');
  for (const address of [process.env.GRIDTUI_SUDOKUPAD_URL, inShell(echo), text])
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:/);
});

test('without --fetch nothing is asked', async () => {
  const { asked, env } = await serve({ small: REPLY });
  const result = await startGridtui('solve', { env }).finish(linksTo('small'));
  expect([result, asked]).toEqual([
    { status: 2, stdout: 'unreadable\n', stderr: expect.stringContaining('add --fetch') },
    [],
  ]);
});

test('with --fetch only the puzzle is asked for, and each link keeps its place and its cause', async () => {
  const other = await serve({ small: REPLY });
  const { asked, address, env } = await serve({
    'a/b%2Bc': REPLY,
    page: '<!doctype html><title>\x1b[2JWelcome</title>',
    away: redirect(`${other.address}/api/puzzle/small`),
    broken: (response) => response.writeHead(500).end(),
    large: REPLY.padEnd(1_000_001),
    endless: (response) => response.on('drain', () => response.write(' '.repeat(65_536))).emit('drain'),
    largest: REPLY.padEnd(1_000_000),
  });
  const causes = {
    unknown: 'it has no puzzle of that id',
    page: 'the answer is a page, or other text, and no puzzle',
    away: `it redirects to "${new URL(other.address).host}", which is not followed`,
    broken: 'it answers with the status 500',
    large: 'its answer is over 1 MB',
    endless: 'its answer is over 1 MB',
    '../admin': 'that is no id of a puzzle',
  };
  const ids = Object.keys(causes);
  const result = await startGridtui('solve --fetch', { env }).finish(linksTo('a/b+c?x=1', ...ids, 'largest') + SMALL);
  expect(result).toEqual({
    status: 2,
    stdout: `${[SMALL_SOLUTION, ...ids.map(() => 'unreadable'), SMALL_SOLUTION, SMALL_SOLUTION].join('\n')}\n`,
    stderr: ids
      .map((id, at) => `gridtui: stdin: line ${at + 2}: "${id}" was not fetched from ${address}: ${causes[id]}\n`)
      .join(''),
  });
  const paths = ['a/b%2Bc', ...ids.slice(0, -1), 'largest'].map((id) => `GET /api/puzzle/${id}`);
  expect([asked, other.asked]).toEqual([paths, []]);
});

test('print and the checker fetch too', async () => {
  const { env } = await serve({ small: REPLY });
  const words = ['print --output a.pdf', 'checker'].map((command) => `${command} --fetch ${linksTo('small').trim()}`);
  const runs = words.map((each) => startGridtui(each, { env }));
  expect(await Promise.all(runs.map((run) => run.finish()))).toMatchObject([
    { status: 0 },
    { status: 0, stdout: expect.stringContaining('3 0 0 1\n') },
  ]);
  expect(readFileSync(join(runs[0].cwd, 'a.pdf'), 'latin1')).toMatch(/^%PDF/);
});

test('a redirect within the host is followed, but not for ever, and --variant adds its rule', async () => {
  const { address, asked } = await serve({ small: REPLY, moved: redirect('small'), loop: redirect('loop') });
  askOnly(address);
  const { source, rules } = await fetchPuzzle({ id: 'moved', variant: ['anti-king'] });
  expect([source.title, rules.clues]).toMatchObject(['Fetched', [{ kind: 'anti-king' }]]);
  await expect(fetchPuzzle({ id: 'loop' })).rejects.toThrow('which is not followed');
  expect(asked).toHaveLength(6);
});

test('a host that is silent, and one that cannot be reached, are each named as such', async () => {
  const limit = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(limit.signal);
  onTestFinished(() => timeout.mockRestore());
  const { address, close } = await serve({ slow: () => limit.abort() });
  askOnly(address);
  await expect(fetchPuzzle({ id: 'slow' })).rejects.toThrow(`${address}: it gave no answer in 10 seconds`);
  expect(timeout).toHaveBeenCalledWith(10_000);
  close();
  await expect(fetchPuzzle({ id: 'slow' })).rejects.toThrow(`${address}: it cannot be reached; you may be offline`);
});
