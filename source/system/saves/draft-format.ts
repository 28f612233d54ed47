import * as v from 'valibot';
import type { Draft } from '../../logic/jobs.js';
import type { Grid } from '../../logic/sudoku/grid/grid.js';
import { PUZZLE_FIELDS, puzzleFields, puzzleIn } from './puzzle-format.js';
import type { FolderKind } from './saved-folder.js';

/** A draft's id is the name of its file. */
export const DRAFTS: FolderKind<Draft> = {
  folder: 'drafts',
  noun: 'draft',
  format: {
    migrations: [],
    schema: v.pipe(
      v.object(PUZZLE_FIELDS),
      v.check((fields) => !!puzzleIn(fields)),
      v.transform((fields) => ({ puzzle: puzzleIn(fields) as Grid })),
    ),
  },
  fieldsOf: ({ puzzle }) => puzzleFields(puzzle),
};
