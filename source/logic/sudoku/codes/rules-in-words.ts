import { listOf, oneLine } from '../../words.js';
import { boxShapeOf, type Grid } from '../grid/index.js';
import { kindOfClue, type Rules } from '../rules/index.js';

/** The rules for someone who meets the puzzle on paper or in another program. */
export function rulesInWords(rules: Rules): string {
  const { size, clues } = rules;
  const region = boxShapeOf(rules) ? 'box' : rules.partial?.every((each) => each < 0) ? [] : 'outlined region';
  const houses = ['row', 'column', region, ...new Set(clues.map((clue) => kindOfClue(clue).house ?? []))].flat();
  const sentences = clues.flatMap((clue) => (kindOfClue(clue).house ? [] : kindOfClue(clue).sentence(clue, size)));
  return [`Each ${listOf(houses)} has 1 to ${size} once.`, ...new Set(sentences)].join(' ');
}

/** Whether a link's text is one that we wrote. An earlier release spelled the digits above 9 as letters. */
export function isOwnText(text: string, rules: Rules): boolean {
  return text.replace(/9 and A to \w/, String(rules.size)) === rulesInWords(rules);
}

/** The setter's own words where there are some, safe to show, with a paragraph a line. */
export function ruleTextOf({ rules, source }: Grid): string {
  const lines = (source?.text ?? rulesInWords(rules)).split(/[\r\n]+/);
  return lines.flatMap((line) => oneLine(line) || []).join('\n');
}
