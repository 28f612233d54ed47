import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NEW_PROFILE, type SolvedGames, withSolved } from '../../logic/profile/index.js';
import type { Game } from '../../logic/sudoku/game/game.js';
import { formatGame, GAME_FORMAT } from './game-format.js';
import { loadFile, loadFolder, type Warn } from './open-files.js';
import { replaceIfUnchanged } from './shared-file.js';
import type { WriteQueue } from './write-queue.js';

function pathOf(stateFolder: string, id: string): string {
  return join(stateFolder, 'finished', `${basename(id)}.json`);
}

/** Undefined where its file is missing or cannot be used. Nothing else depends on it. */
export function loadFinished(stateFolder: string, id: string, warn: Warn): Game | undefined {
  const file = loadFile(GAME_FORMAT, pathOf(stateFolder, id), warn);
  return file && { ...file.content, id };
}

/** The folder of finished games, one file each. solved.json lists them, so a start reads none. */
export class FinishedGames {
  private readonly unwritten = new Map<string, Game>();

  constructor(
    private readonly stateFolder: string,
    private readonly queue: WriteQueue,
    private readonly warn: Warn,
  ) {}

  load(id: string): Game | undefined {
    return this.unwritten.get(id) ?? loadFinished(this.stateFolder, id, this.warn);
  }

  isSaved(id: string): boolean {
    return !this.unwritten.has(id);
  }

  /** A game that is won again after an undo keeps its first win, as its record does. */
  keep(game: Game): void {
    const path = pathOf(this.stateFolder, game.id);
    if (this.unwritten.has(game.id)) return;
    this.unwritten.set(game.id, game);
    const write = (): boolean => existsSync(path) || replaceIfUnchanged(path, undefined, formatGame(game));
    this.queue.add(path, () => write() && this.unwritten.delete(game.id));
  }
}

/** The list of solved games, made again from the finished games' own files. Each is dated by its file. */
export function recordsFromFiles(stateFolder: string, warn: Warn): SolvedGames {
  const files = [...loadFolder<Game>(GAME_FORMAT, join(stateFolder, 'finished'), warn)];
  return files.reduceRight((solved, { saved, date }) => withSolved(solved, saved, date), NEW_PROFILE.solved);
}
