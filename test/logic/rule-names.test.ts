import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';

const RULES = 'logic/sudoku/rules/';
const FILES = readdirSync('source', { recursive: true }).filter((file) => /\.tsx?$/.test(file));
const codeOf = (file) => readFileSync(`source/${file}`, 'utf8').replace(/\/\*[\s\S]*?\*\/|(?<!:)\/\/.*/g, '');

/** The rules' ids and their variants' names as strings, and what the rules' folder exports for a single rule. */
const IDS = [...new Set([...KINDS.flatMap(({ id, variant }) => [id, variant ?? id]), 'jigsaw'])];
const VALUES = FILES.filter((file) => file.startsWith(RULES))
  .flatMap((file) => [...codeOf(file).matchAll(/^export const (\w+): (?:readonly )?(?:ClueKind|Variant =)/gm)])
  .map(([, name]) => name)
  .filter((name) => !['KINDS', 'AS_DRAWN'].includes(name));

function rulesNamedIn(file) {
  const code = codeOf(file);
  const imported = [...code.matchAll(/import \{([^}]*)\} from '[^']*rules\/[^']*'/g)].flatMap(([, names]) =>
    names.match(/\w+/g),
  );
  const values = [...VALUES, 'cageClue', 'hiddenGroup'].filter((name) => imported.includes(name));
  return [...IDS.filter((id) => code.includes(`'${id}'`)), ...values];
}

/** These may name any rule. */
const EXCEPTIONS = {
  'logic/sudoku/codes/solo.ts': "Solo's format has its own rules",
  'logic/sudoku/codes/forum-line.ts': "so has the forums'",
  'logic/sudoku/codes/sudokuwiki.ts': "and SudokuWiki's",
  'logic/sudoku/codes/sudokupad.ts': "in SudokuPad's own form, cages are the only clues that are rules",
  'logic/sudoku/generate/killer.ts': 'the killer generator',
  'logic/sudoku/generate/generate.ts': 'it hands killers and jigsaws to their generators',
  'logic/sudoku/techniques/variants/cages.ts': 'the killer techniques',
  'logic/sudoku/techniques/table.ts': 'each technique names the variant that its lesson is taught with',
  'state/setter/setter.ts': 'cages and regions have keys of their own',
  'state/setter/draft.ts': 'regions are a tool, and no clue',
  'ui/screens/play/play-panel.tsx': "it works out a killer's sums",
  'state/play/new-game.ts': "a killer's levels have other techniques",
};

/** These use the same word for something else. */
const NAMESAKES = {
  'logic/matrix/lines.ts': 'diagonal',
  'logic/sudoku/codes/drawings.ts': 'cage',
  'logic/sudoku/learn/concept-lessons.ts': 'skyscraper',
  'logic/sudoku/learn/course.ts': 'skyscraper',
  'ui/board/walls.ts': 'cage',
};

test("no file outside the rules' folder names a rule, but for a few with their reasons", () => {
  expect(VALUES).toEqual(expect.arrayContaining(['thermometer', 'DIAGONALS', 'KILLER']));
  const strays = FILES.filter((file) => !file.startsWith(RULES) && !EXCEPTIONS[file]).flatMap((file) =>
    rulesNamedIn(file).flatMap((name) => (name === NAMESAKES[file] ? [] : `${file}: ${name}`)),
  );
  expect(strays).toEqual([]);
});
