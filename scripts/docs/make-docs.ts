// npm run docs: makes the tables of docs/ from the code, and the pictures from the built program.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generate } from '../../source/logic/index.js';
import { cellsOf, cleanUp, homeWith, KEYS, launch, sleep } from '../../test/support/pty.js';
import { type Shot, toSvg } from './svg.js';
import { withFreshTables } from './tables.js';

const FRAME_MILLISECONDS = 100;
const SMALL = { columns: 80, rows: 24 };
const LARGE = { columns: 120, rows: 36 };

/** A command line, keys to press, text that shows when the picture is ready, and the terminal's size. */
const STILLS: Record<string, [string, string, string, typeof SMALL?]> = {
  killer: ['sudoku --variant killer --difficulty medium --seed 3', `${'HHHH'.repeat(60)}${KEYS.home}m`, 'has its own'],
  drawn: ['sudoku --variant thermo,arrow,whisper --difficulty medium --seed 2', KEYS.down, 'adds to'],
  desk: ['set draft.txt', '', 'Hardest', LARGE],
  menu: ['', '', 'Play sudoku'],
  checker: ['checker', '1234342112344321', 'SUDO:INVALID'],
  matrix: ['matrix --letters AZZZ/AAAA/AZAA/ZZZA', '', 'All As'],
};

const DRAFT = generate({ variants: ['thermo', 'kropki', 'renban'], level: 'medium', seed: 1 }).puzzle;

async function filmDeal(): Promise<Shot[]> {
  const app = await launch(['cards', '--seed', 'k3x9'], SMALL);
  const started = performance.now();
  const shots: Shot[] = [];
  for (let isOver = false; !isOver; await sleep(FRAME_MILLISECONDS)) {
    isOver = app.text.includes('wins with') && performance.now() - app.lastWrite > 2 * FRAME_MILLISECONDS;
    shots.push({ rows: cellsOf(app.terminal), at: shots.length > 0 ? performance.now() - started : 0 });
  }
  return shots;
}

for (const name of readdirSync('docs').filter((file) => file.endsWith('.md'))) {
  writeFileSync(`docs/${name}`, withFreshTables(readFileSync(`docs/${name}`, 'utf8')));
}
try {
  for (const [name, [command, keys, marker, size = SMALL]] of Object.entries(STILLS)) {
    const app = await launch([...command.split(' ').filter(Boolean), '--no-animation'], {
      ...size,
      home: homeWith({ 'draft.txt': DRAFT }),
    });
    await app.send(keys).until(marker);
    writeFileSync(`docs/pictures/${name}.svg`, toSvg([{ rows: cellsOf((await app.quiet()).terminal), at: 0 }]));
  }
  writeFileSync('docs/pictures/deal.svg', toSvg(await filmDeal()));
} finally {
  await cleanUp();
}
