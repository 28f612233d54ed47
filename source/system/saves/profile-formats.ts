import * as v from 'valibot';
import { type Profile, SETTING_NAMES, SETTINGS, type Settings, type SolvedGame } from '../../logic/profile/index.js';
import { isSize } from '../../logic/sudoku/grid/size.js';
import { RATED_LEVELS } from '../../logic/sudoku/techniques/level.js';
import { count, type FileFormat } from './file-format.js';

type Formats = { readonly [Part in keyof Profile]: FileFormat<Profile[Part]> & { readonly file: string } };

/** A setting that is missing, or has a choice that this release lacks, is the initial one. Unknown settings are kept. */
const settings = v.looseObject(
  Object.fromEntries(
    SETTING_NAMES.map((name) => [name, v.fallback(v.picklist(SETTINGS[name].choices), SETTINGS[name].initial)]),
  ),
) as v.GenericSchema as v.GenericSchema<unknown, Settings>;

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) >= 0;
const isDate = (value: unknown): boolean => typeof value === 'string' && /^\d{4}-(0\d|1[0-2])-[0-3]\d$/.test(value);

/** Every start reads all of these, and a schema takes ten times as long. */
function isSolvedGame(game: SolvedGame): boolean {
  return (
    typeof game?.id === 'string' &&
    isDate(game.date) &&
    isDate(game.daily ?? game.date) &&
    isSize(game.size) &&
    RATED_LEVELS.includes(game.level) &&
    isCount(game.time) &&
    isCount(game.hints ?? 0) &&
    isCount(game.mistakes ?? 0) &&
    typeof game.isTimed === 'boolean' &&
    (game.variants === undefined ||
      (Array.isArray(game.variants) && game.variants.every((name) => typeof name === 'string')))
  );
}

/** One damaged record costs only its own game. It stays in the file, apart, so that it can still be mended. */
const solved = v.pipe(
  v.object({
    games: v.custom<SolvedGame[]>(Array.isArray),
    spoilt: v.record(v.string(), v.picklist(['part', 'solution'])),
    damaged: v.optional(v.array(v.unknown()), []),
  }),
  v.transform(({ games, spoilt, damaged }) => {
    const sound = games.filter(isSolvedGame);
    const apart = sound.length < games.length ? [...damaged, ...games.filter((game) => !isSolvedGame(game))] : damaged;
    return { games: sound, spoilt, ...(apart.length > 0 && { damaged: apart }) };
  }),
);

const practice = v.object({ tries: count, right: count, time: count, stalls: v.optional(count, 0) });

export const PROFILE_FORMATS: Formats = {
  settings: { file: 'settings.json', migrations: [], schema: settings },
  times: { file: 'best-times.json', migrations: [], schema: v.object({ best: v.record(v.string(), count) }) },
  solved: {
    file: 'solved.json',
    migrations: [(older) => ({ ...older, spoilt: {} }), (older) => older],
    schema: solved,
  },
  progress: {
    file: 'progress.json',
    migrations: [(older) => older],
    schema: v.object({ techniques: v.record(v.string(), practice) }),
  },
};
