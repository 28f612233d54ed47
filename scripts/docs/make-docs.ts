// npm run docs: makes the tables of docs/ from the code, and the pictures from the built program.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { cellsOf, cleanUp, launch, sleep } from '../../test/support/pty.js';
import { type Shot, toSvg } from './svg.js';
import { withFreshTables } from './tables.js';

const FRAME_MILLISECONDS = 66;

/** A command line, keys to press, and text that shows when the picture is ready. */
const STILLS: Record<string, [string, string, string]> = {
  sudoku: ['sudoku --difficulty hard --seed 2', `m${'HHH'.repeat(20)}HH`, 'do it'],
  menu: ['', '', 'Play sudoku'],
  checker: ['checker', '1234342112344321', 'SUDO:INVALID'],
  odds: ['cards 5 --seed k3x9 --no-animation', 'o', 'exact odds'],
  matrix: ['matrix --letters AZZZ/AAAA/AZAA/ZZZZ', '', 'All As'],
};

async function filmDeal(): Promise<Shot[]> {
  const app = await launch(['cards', '5', '--seed', 'k3x9']);
  const started = performance.now();
  const shots: Shot[] = [];
  for (let isOver = false; !isOver; await sleep(FRAME_MILLISECONDS)) {
    isOver = app.text.includes('Ace of Spades');
    shots.push({ rows: cellsOf(app.terminal), at: shots.length > 0 ? performance.now() - started : 0 });
  }
  return shots;
}

for (const name of readdirSync('docs').filter((file) => file.endsWith('.md'))) {
  writeFileSync(`docs/${name}`, withFreshTables(readFileSync(`docs/${name}`, 'utf8')));
}
try {
  for (const [name, [command, keys, marker]] of Object.entries(STILLS)) {
    const app = await launch(command.split(' ').filter(Boolean));
    await app.send(keys).until(marker);
    writeFileSync(`docs/pictures/${name}.svg`, toSvg([{ rows: cellsOf((await app.quiet()).terminal), at: 0 }]));
  }
  writeFileSync('docs/pictures/deal.svg', toSvg(await filmDeal()));
} finally {
  await cleanUp();
}
