// The two lessons that teach words, and no technique.

import { bitCount, cellName, digitsOf, geometryOf, placeName } from '../grid/index.js';
import { digitList, linksOf, Position, parseTechnique } from '../techniques/index.js';
import { exampleOf } from './exercise.js';
import { type LessonExample, type LessonStep, notesFor, unmarked } from './lesson-steps.js';

export function basicsLesson(): LessonExample {
  const exercise = exampleOf(parseTechnique('hidden-single'));
  const { board, step } = exercise;
  const { unitsOf, peers } = geometryOf(board.rules);
  const cell = board.candidates.findIndex((mask, index) => bitCount(mask) > 1 && index % 10 !== 0);
  const [box, row, column] = unitsOf[cell];
  const name = cellName(cell, 9);
  const none = board.candidates.map(() => 0);
  const showing = (text: string, cells: readonly number[], own: readonly number[] = []): LessonStep => {
    const parts = Object.entries({ where: cells, cell: own }).map(([role, cells]) => ({ role, candidates: [], cells }));
    return { text, notes: none, shown: { ...unmarked(step), parts } };
  };
  const withPeers = (text: string): LessonStep => showing(text, peers[cell], [cell]);
  const withNotes = (text: string): LessonStep => ({ ...showing(text, []), notes: board.candidates });
  const naming = `A cell is named by its row and its column. This one is in row ${row.number} and column ${column.number}, so it is ${name}.`;
  const seeing = `Two cells see each other if they share a house, and then they must differ. These are the cells that ${name} sees.`;
  const asking = `Your turn: move to ${name}, and type a digit that none of the cells that it sees has.`;
  const telling = `A digit that a cell does not see is a candidate for it, and the cell is a place for that digit. Here ${name} can be ${digitList(board.candidates[cell], 'or')}.`;
  const steps = [
    showing('A sudoku is a grid to fill with the digits 1 to 9. The digits that it starts with are the givens.', []),
    showing(`Each row must hold every digit once. This is ${placeName(row)}.`, row.cells),
    showing(`So must each column. This is ${placeName(column)}.`, column.cells),
    showing(`So must each box. This is ${placeName(box)}. A row, a column or a box is called a house.`, box.cells),
    showing(naming, [], [cell]),
    withPeers(seeing),
    { ...withPeers(asking), answers: digitsOf(board.candidates[cell]).map((digit) => ({ cell, digit })) },
    { ...withPeers(telling), notes: none.with(cell, board.candidates[cell]) },
    withNotes('Notes are candidates, written small. In a game, Space switches to notes, and m fills them all in.'),
    withNotes(
      'A puzzle has one solution, so you never need to guess. Each technique that follows either places a digit or rules out a candidate.',
    ),
  ];
  return { exercise, steps };
}

export function linksLesson(): LessonExample {
  const exercise = exampleOf(parseTechnique('skyscraper'));
  const { board, step } = exercise;
  const [[second, third], [first, last]] = step.parts.map(({ candidates }) => candidates);
  const { digit } = first;
  const nodes = [first, second, third, last].map(({ cell }) => ({ cells: [cell], digit }));
  const [a, b, c, d] = nodes.map(({ cells }) => cellName(cells[0], 9));
  const links = linksOf(new Position(board), nodes);
  const notes = notesFor(exercise);
  const weak = [
    { after: [], off: [], on: nodes[1], reason: '' },
    { after: [1], off: [nodes[2]], reason: '' },
  ];
  const texts = [
    `A link says how one candidate depends on another. Only the notes for ${digit} are shown here.`,
    `A house with just two places for a digit makes a strong link: if one is false, the other is true. If ${a} is not ${digit}, then ${b} is.`,
    'A strong link is drawn as a solid line. The panel shows how a false candidate is marked, and a true one.',
    `Two places that see each other make a weak link: if one is true, the other is false. If ${b} is ${digit}, then ${c} is not. A weak link is dotted.`,
    `A chain takes strong and weak links by turns. A second strong link goes on from ${c}: if that is not ${digit}, then ${d} is.`,
    `So ${a} or ${d} is ${digit}, as the chain leads from one being false to the other being true. A cell that sees both cannot be ${digit}.`,
  ];
  const strong = { links: links.slice(0, 1) };
  const marks = [{}, strong, strong, { links: weak }, { links }, { links, eliminate: step.eliminate }];
  return { exercise, steps: texts.map((text, at) => ({ text, notes, shown: { ...unmarked(step), ...marks[at] } })) };
}
