import { join } from 'node:path';
import { NEW_PROFILE, type Profile, type ProfileChange } from '../../logic/profile/profile.js';
import { formatFile } from './file-format.js';
import { recordsFromFiles } from './finished-games.js';
import { loadFile, openFile, type Warn } from './open-files.js';
import { PROFILE_FORMATS } from './profile-formats.js';
import { clearLeftovers, readIfPresent, replaceIfUnchanged } from './shared-file.js';
import type { WriteQueue } from './write-queue.js';

/** What a part is while it has no sound file. A damaged list of games has been set aside, and the games themselves tell it again. */
function withoutFile<Part extends keyof Profile>(folder: string, part: Part, warn: Warn): Profile[Part] {
  return part === 'solved' ? (recordsFromFiles(folder, warn) as Profile[Part]) : NEW_PROFILE[part];
}

function loadPart<Part extends keyof Profile>(folder: string, part: Part, warn: Warn): Profile[Part] {
  const format = PROFILE_FORMATS[part];
  return loadFile(format, join(folder, format.file), warn)?.content ?? withoutFile(folder, part, warn);
}

export const PROFILE_PARTS = Object.keys(PROFILE_FORMATS) as (keyof Profile)[];

/** The parts that are not asked for are as a new player's. */
export function loadProfile(folder: string, warn: Warn, parts = PROFILE_PARTS): Profile {
  return { ...NEW_PROFILE, ...Object.fromEntries(parts.map((part) => [part, loadPart(folder, part, warn)])) };
}

/** The files of the player's profile. No method throws. */
export class SavedProfile {
  private readonly unwritten: { [Part in keyof Profile]?: ProfileChange<Part> } = {};

  constructor(
    private readonly folder: string,
    private readonly queue: WriteQueue,
    private readonly warn: Warn,
  ) {
    clearLeftovers(folder);
  }

  load(parts?: (keyof Profile)[]): Profile {
    return loadProfile(this.folder, this.warn, parts);
  }

  /** Whether the disk has all that is known of the games that are over. */
  get hasSavedRecords(): boolean {
    return !this.unwritten.solved && !this.unwritten.times;
  }

  /** The change is made to the file as it is at the time, so that what other copies have added stays. */
  change<Part extends keyof Profile>(part: Part, change: ProfileChange<Part>): void {
    const format = PROFILE_FORMATS[part];
    const path = join(this.folder, format.file);
    const earlier: ProfileChange<Part> | undefined = this.unwritten[part];
    const all: ProfileChange<Part> = earlier ? (content) => change(earlier(content)) : change;
    Object.assign(this.unwritten, { [part]: all });
    this.queue.add(path, () => {
      const text = readIfPresent(path);
      const saved = text === undefined ? undefined : openFile(format, path, text, this.warn);
      if (saved === 'newer') return true;
      // A damaged file has been set aside, so a new one is begun.
      const expected = saved === 'damaged' ? undefined : text;
      const content = typeof saved === 'object' ? saved : withoutFile(this.folder, part, this.warn);
      return replaceIfUnchanged(path, expected, formatFile(format, all(content))) && delete this.unwritten[part];
    });
  }
}
