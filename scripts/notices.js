import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

function noticeOf(folder) {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  const text = file
    ? readFileSync(join(folder, file), 'utf8').trim()
    : `Copyright ${author.name ?? author}. Licence: ${license}.`;
  return `${name} ${version} (${license})\n\n${text}\n`;
}

/** The licence of every package that has code in the bundles. */
export function noticesFor(metafiles) {
  const outputs = metafiles.flatMap(({ outputs }) => Object.values(outputs));
  const paths = outputs.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => /^(.*\/)?node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  return ['gridtui bundles these packages.\n', ...[...folders].sort().map(noticeOf)].join(`\n${'-'.repeat(80)}\n\n`);
}
