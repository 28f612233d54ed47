import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { localDate } from '../../logic/dates.js';
import type { Listed } from '../../logic/jobs.js';
import { freshSeed } from '../fresh-seed.js';
import { type FileFormat, formatFile, parseFile } from './file-format.js';
import { loadFolder, type Warn } from './open-files.js';
import { clearLeftovers, readIfPresent, removeIfUnchanged, replaceIfUnchanged } from './shared-file.js';
import type { WriteQueue } from './write-queue.js';

/** A kind of thing that has a folder, with one file each. */
export interface FolderKind<Saved> {
  readonly folder: string;
  readonly noun: string;
  readonly format: FileFormat<Omit<Saved, 'id'>>;
  fieldsOf(saved: Saved): object;
}

export interface FolderListener {
  warn: Warn;
  /** Another copy has changed this file, so ours goes on under a new id. */
  renamed(from: string, to: string): void;
}

/** The folder of games, or of drafts. No method throws: trouble is a warning, and play goes on. */
export class SavedFolder<Saved extends { readonly id: string }> {
  private readonly folder: string;
  /** Each file as this copy last read or wrote it. A new one has no text yet. */
  private readonly known = new Map<string, { readonly saved: Saved; readonly text?: string }>();
  /** Games that the disk has not caught up with. A deleted one is undefined. */
  private readonly unwritten = new Map<string, Saved | undefined>();

  constructor(
    private readonly kind: FolderKind<Saved>,
    stateFolder: string,
    private readonly queue: WriteQueue,
    private readonly listener: FolderListener,
  ) {
    this.folder = join(stateFolder, kind.folder);
    clearLeftovers(this.folder);
  }

  /** Opens the latest that is wanted. */
  resume(isWanted: (saved: Saved) => boolean): Saved | undefined {
    for (const { saved, text } of loadFolder(this.kind.format, this.folder, this.listener.warn)) {
      if (!isWanted(saved)) continue;
      this.known.set(saved.id, { saved, text });
      return saved;
    }
    return undefined;
  }

  /** The latest first. Only a file whose text may be wanted is parsed. */
  list(isWanted?: (text: string) => boolean): Listed<Saved>[] {
    this.queue.flush();
    const date = localDate(new Date());
    const unwritten = [...this.unwritten.values()].flatMap((saved) => (saved ? { saved, date } : []));
    const written = [...loadFolder(this.kind.format, this.folder, this.listener.warn, isWanted)];
    return [...unwritten, ...written.filter(({ saved }) => !this.unwritten.has(saved.id))];
  }

  open(saved: Saved): void {
    if (!this.unwritten.has(saved.id)) this.known.set(saved.id, { saved });
    this.save(saved);
  }

  save(saved: Saved): void {
    this.unwritten.set(saved.id, saved);
    this.queue.add(this.pathOf(saved.id), () => {
      if (!this.write(saved)) return false;
      if (this.unwritten.get(saved.id) === saved) this.unwritten.delete(saved.id);
      return true;
    });
  }

  /** The file stays until what replaces it is safe, and for good where it holds another copy's moves. */
  delete(saved: Saved, isReplaced: () => boolean): void {
    const path = this.pathOf(saved.id);
    this.unwritten.set(saved.id, undefined);
    this.queue.addRemoval(path, () => {
      // An undo has brought the game back.
      if (!this.unwritten.has(saved.id) || this.unwritten.get(saved.id)) return true;
      if (!isReplaced()) return 'later';
      const text = readIfPresent(path);
      if (text !== undefined && this.isOwn(text, saved) && !removeIfUnchanged(path, text)) return false;
      this.queue.drop(path);
      this.known.delete(saved.id);
      return this.unwritten.delete(saved.id);
    });
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  /** The clock aside, which two copies may differ on and lose nothing. */
  private isSame(first: Saved, second: Saved): boolean {
    const plain = (saved: Saved): unknown => JSON.parse(JSON.stringify({ ...this.kind.fieldsOf(saved), elapsed: 0 }));
    return isDeepStrictEqual(plain(first), plain(second));
  }

  /** Whether a file holds nothing but what this copy has, or had. */
  private isOwn(text: string, saved: Saved): boolean {
    const known = this.known.get(saved.id);
    if (text === known?.text) return true;
    const content = parseFile(this.kind.format, text);
    if (typeof content === 'string') return false;
    return [saved, known?.saved].some((own) => own && this.isSame({ ...content, id: saved.id } as Saved, own));
  }

  private write(saved: Saved): boolean {
    const known = this.known.get(saved.id);
    const found = readIfPresent(this.pathOf(saved.id));
    const isTaken = found !== undefined && !this.isOwn(found, saved);
    const isRemoved = found === undefined && known?.text !== undefined;
    // Another copy has moved on, or finished the game. With no moves of its own, this one has nothing to add.
    if ((isTaken || isRemoved) && known && this.isSame(saved, known.saved)) return true;
    const id = isTaken ? freshSeed() : saved.id;
    const text = formatFile(this.kind.format, this.kind.fieldsOf(saved));
    if (!replaceIfUnchanged(this.pathOf(id), isTaken ? undefined : found, text)) return false;
    this.known.set(id, { saved, text });
    if (!isTaken) return true;
    const { noun } = this.kind;
    this.listener.renamed(saved.id, id);
    this.listener.warn(`Another gridtui changed this ${noun} too. Yours goes on as a separate ${noun}.`);
    return true;
  }
}
