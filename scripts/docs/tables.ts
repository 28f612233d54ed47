// The parts of docs/ that are made from the code. Each stands between `<!-- NAME WORDS -->` and `<!-- end -->`.
import { SETTINGS } from '../../source/logic/profile/settings.js';
import { checkResult } from '../../source/logic/sudoku/api/results.js';
import { defaultRule } from '../../source/logic/sudoku/check/check.js';
import { EXAMPLES } from '../../source/logic/sudoku/check/examples.js';
import { toLine } from '../../source/logic/sudoku/grid/grid.js';
import { KINDS } from '../../source/logic/sudoku/rules/registry.js';
import { sampleClue } from '../../source/logic/sudoku/rules/samples.js';
import { kindsOf, VARIANTS, variantOf } from '../../source/logic/sudoku/rules/variants.js';
import { LEVELS } from '../../source/logic/sudoku/techniques/level.js';
import { TECHNIQUES } from '../../source/logic/sudoku/techniques/table.js';
import { TASKS } from '../../source/logic/tasks.js';

function table(head: string[], rows: string[][]): string {
  return [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

function task(name: string): string {
  const { title, text } = TASKS[name as keyof typeof TASKS];
  return `> **${title}.** ${text}`;
}

function settings(): string {
  const rows = Object.values(SETTINGS).map(({ label, choices, initial, about }) => [
    label,
    choices.map((choice) => (choice === initial ? `**${choice}**` : choice)).join(', '),
    about,
  ]);
  return table(['Setting', 'Choices', 'Meaning'], rows);
}

function examples(): string {
  const rows = EXAMPLES.map(({ name, about, grid }) => {
    const { verdict } = checkResult(grid, defaultRule(grid.size));
    return [name, about, verdict, `\`${toLine(grid.cells).replaceAll('.', '0')}\``];
  });
  return table(['Example', 'What it shows', 'Verdict', 'Cells (A is 10)'], rows);
}

function ratings(): string {
  const listOf = (level: string): string[] =>
    TECHNIQUES.filter((each) => each.level === level).map(({ id, rating }) => `\`${id}\` ${(rating / 10).toFixed(1)}`);
  return table(
    ['Level', 'The IDs of its techniques, and their ratings'],
    LEVELS.map((level) => [level, listOf(level).join(', ')]),
  );
}

function rules(): string {
  const rows = [...new Set(KINDS.map(variantOf))].map((variant) => {
    const name = kindsOf(variant)[0].fixed ? `\`${variant}\`, \`${kindsOf(variant)[0].id}\`` : `\`${variant}\``;
    const sentences = kindsOf(variant).map((kind) => kind.sentence(sampleClue(kind), 9));
    return [VARIANTS.includes(variant) ? `**${name}**` : name, [...new Set(sentences)].join(' ')];
  });
  return table(
    ['Name', 'Rule on a 9×9'],
    [['**`jigsaw`**', 'Regions of any shape take the place of the boxes.'], ...rows],
  );
}

const MAKERS: Record<string, (word: string) => string> = { task, settings, examples, ratings, rules };

export function withFreshTables(page: string): string {
  return page.replace(
    /(<!-- (?!end)(\w+) ?(.*?) -->)[\s\S]*?(<!-- end -->)/g,
    (_all, start, name, word, end) => `${start}\n\n${MAKERS[name](word)}\n\n${end}`,
  );
}
