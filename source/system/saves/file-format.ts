import * as v from 'valibot';

// docs/save-formats.md describes the formats. A file of any released format must open in every later release.

/** One kind of saved file. Each kind counts its own versions. */
export interface FileFormat<Content> {
  /** The first takes format 1 to format 2, and so on. Adding one raises the version that is written. */
  readonly migrations: readonly ((older: object) => object)[];
  /** The fields of the latest format. */
  readonly schema: v.GenericSchema<unknown, Content>;
}

export type Unusable = 'damaged' | 'newer';

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const date = v.pipe(v.string(), v.isoDate());
const versioned = v.object({ format: v.pipe(count, v.minValue(1)) });

export function parseFile<Content>(format: FileFormat<Content>, text: string): Content | Unusable {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (!v.is(versioned, data)) return 'damaged';
  if (data.format > format.migrations.length + 1) return 'newer';
  const { format: version, ...fields } = data;
  const latest = format.migrations.slice(version - 1).reduce<object>((older, migrate) => migrate(older), fields);
  const result = v.safeParse(format.schema, latest, { abortEarly: true });
  return result.success ? result.output : 'damaged';
}

export function formatFile({ migrations }: FileFormat<unknown>, fields: object): string {
  return `${JSON.stringify({ format: migrations.length + 1, ...fields })}\n`;
}
