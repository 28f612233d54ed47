import * as v from 'valibot';

/** A draft's id is the name of its file. */
export const DRAFTS: FolderKind<Draft> = {
  folder: 'drafts',
  noun: 'draft',
  format: { migrations: [], schema: v.pipe(v.object(PUZZLE_FIELDS), v.check((fields) => !!puzzleIn(fields)), v.transform((fields) => ({ puzzle: puzzleIn(fields) as Grid }))) },
  fieldsOf: ({ puzzle }) => puzzleFields(puzzle),
};
