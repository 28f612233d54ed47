import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { localDate } from '../../logic/dates.js';
import { NEW_PROFILE, type SolvedGames, withSolved } from '../../logic/profile/index.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import { causeOf } from '../causes.js';
import { openFile, type Warn } from './file-format.js';
import { formatGame, GAME_FORMAT } from './game-format.js';
import { readIfPresent, replaceIfUnchanged } from './shared-file.js';
import type { WriteQueue } from './write-queue.js';

function pathOf(stateFolder: string, id: string): string {
  return join(stateFolder, 'finished', `${basename(id)}.json`);
}

/** Undefined where its file is missing or cannot be used. Nothing else depends on it. */
export function loadFinished(stateFolder: string, id: string, warn: Warn): Game | undefined {
  const path = pathOf(stateFolder, id);
  try {
    const text = readIfPresent(path);
    const saved = text === undefined ? undefined : openFile(GAME_FORMAT, path, text, warn);
    return typeof saved === 'object' ? { ...saved, id } : undefined;
  } catch (error) {
    warn(`The finished game ${id}.json cannot be used: ${causeOf(error)}.`);
    return undefined;
  }
}

/** The folder of finished games, one file each. solved.json lists them, so a start reads none. */
export class FinishedGames {
  private readonly folder: string;
  private readonly queue: WriteQueue;
  private readonly warn: Warn;
  private readonly unwritten = new Map<string, Game>();

  constructor(stateFolder: string, queue: WriteQueue, warn: Warn) {
    this.folder = stateFolder;
    this.queue = queue;
    this.warn = warn;
  }

  load(id: string): Game | undefined {
    return this.unwritten.get(id) ?? loadFinished(this.folder, id, this.warn);
  }

  isSaved(id: string): boolean {
    return !this.unwritten.has(id);
  }

  /** A game that is won again after an undo keeps its first win, as its record does. */
  keep(game: Game): void {
    const path = pathOf(this.folder, game.id);
    if (this.unwritten.has(game.id)) return;
    this.unwritten.set(game.id, game);
    this.queue.add(
      path,
      () =>
        (existsSync(path) || replaceIfUnchanged(path, undefined, formatGame(game))) && this.unwritten.delete(game.id),
    );
  }
}

/** The list of solved games, made again from the finished games' own files. Each is dated by its file. */
export function recordsFromFiles(stateFolder: string, warn: Warn): SolvedGames {
  const folder = join(stateFolder, 'finished');
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.json')) : [];
  const files = names.map((name) => ({ id: basename(name, '.json'), time: statSync(join(folder, name)).mtime }));
  return files
    .sort((a, b) => Number(a.time) - Number(b.time))
    .reduce((solved, { id, time }) => {
      const game = loadFinished(stateFolder, id, warn);
      return game ? withSolved(solved, game, localDate(time)) : solved;
    }, NEW_PROFILE.solved);
}
