/** What a lesson says of a technique in general. Its examples say the rest. */
export interface Lesson {
  readonly what: string;
  /** How to find one. */
  readonly spot: string;
  readonly why: string;
}

function nakedSet(count: string, spot: string): Lesson {
  return {
    what: `In one house, ${count} cells have only ${count} candidates between them.`,
    spot,
    why: `Those ${count} cells need ${count === 'two' ? 'both' : `all ${count}`} digits, one each. So no other cell of the house can have any of them.`,
  };
}

function hiddenSet(count: string, spot: string): Lesson {
  return {
    what: `In one house, ${count} digits fit in only ${count} cells between them.`,
    spot,
    why: 'The house must hold those digits, and they fill those cells. So no other digit has room there.',
  };
}

function fish(count: string, opening: string, spot: string): Lesson {
  return {
    what: `In ${count} rows, a digit fits only in the same ${count} columns, or the other way round. ${opening}`,
    spot,
    why: `Each of the ${count} lines needs the digit, and each takes it in a different one of the ${count} lines that cross them. So those have it nowhere else.`,
  };
}

const FIN_WHY =
  'Either the fin has the digit, or the fish holds. A cell that sees the fin, and that the fish would clear, loses the digit both ways.';

function finned(name: string, lines: string): Lesson {
  return {
    what: `It would be ${name}, but for a place or two more in one box. Those are called the fin.`,
    spot: `Find ${lines} lines that nearly make the fish, and see whether all that spoils it lies in one box.`,
    why: FIN_WHY,
  };
}

function sashimi(name: string, spot: string): Lesson {
  return {
    what: `A sashimi is a finned ${name} in which one line has just one place besides the fin.`,
    spot,
    why: FIN_WHY,
  };
}

const CHAIN_WHY =
  'If the first end is false, the links make the last end true. So one end is true, and whatever clashes with both is false.';

export const LESSONS: Readonly<Record<string, Lesson>> = {
  'hidden-single': {
    what: 'A digit has only one place left in a house.',
    spot: 'Pick a digit. In your mind, cross out the rows and columns that have it, and look for a box with one cell left.',
    why: 'Every house holds every digit, and each other empty cell of this one sees that digit. So it must go in the cell that is left.',
  },
  'naked-single': {
    what: 'Only one digit fits in a cell.',
    spot: 'Look where a crowded row crosses a crowded column, and count off the digits that the cell sees.',
    why: 'The cell must hold a digit, and it sees all the others.',
  },
  pointing: {
    what: "All of a digit's places in a box lie in one row or one column. A row or a column is called a line.",
    spot: 'Go through the boxes a digit at a time, and look for two or three places in a line.',
    why: "The box must have the digit, and wherever it goes, it is that line's too. A line has each digit once, so the rest of the line loses it.",
  },
  claiming: {
    what: "All of a digit's places in a line lie in one box.",
    spot: 'Follow a line that lacks a digit, and see whether its places all fall in one box.',
    why: "The line must have the digit, and wherever it goes, it is that box's too. So the rest of the box loses it.",
  },
  'naked-pair': nakedSet('two', 'Look for two cells with the same two candidates and no others.'),
  'hidden-pair': hiddenSet(
    'two',
    'Find the digits that have just two places in a house, and see whether two of them share those places.',
  ),
  'naked-triple': nakedSet(
    'three',
    'Look among the cells with two or three candidates. None needs all three: 12, 23 and 13 make a triple.',
  ),
  'hidden-triple': hiddenSet(
    'three',
    'List the digits that have two or three places in a house, and look for three that keep to the same cells.',
  ),
  'naked-quad': nakedSet('four', 'Look in a house with many empty cells, among the cells that have few candidates.'),
  'hidden-quad': hiddenSet('four', 'Look in a nearly empty house, for four digits that each have few places.'),
  'x-wing': fish(
    'two',
    'A pattern of this kind is called a fish.',
    'Press / and a digit to focus on it. Look for two lines with two places each, which make a rectangle.',
  ),
  swordfish: fish(
    'three',
    'It is a fish one size larger than the X-Wing.',
    'Focus on a digit, and look among the lines with two or three places. None needs all three.',
  ),
  jellyfish: fish(
    'four',
    'It is the largest fish that a 9×9 needs.',
    'Focus on a digit that is placed only a few times, and compare the lines with up to four places.',
  ),
  skyscraper: {
    what: 'Two parallel lines each have a strong link on one digit. Two of the ends, the base, are level; the other two are the roof.',
    spot: 'Focus on a digit, and look for an X-Wing with one corner out of line.',
    why: 'The base cells see each other, so at most one has the digit. Then a roof cell has it, and a cell that sees both roof cells does not.',
  },
  'two-string-kite': {
    what: 'A row and a column each have a strong link on one digit, and one end of each lies in the same box.',
    spot: 'Focus on a digit, and look for a box in which such a row and such a column both start.',
    why: 'At most one of the two ends in the box has the digit. Then a far end has it, and a cell that sees both far ends does not.',
  },
  'xy-wing': {
    what: 'A cell with two candidates, the pivot, sees two more, the pincers. Each pincer has one digit of the pivot, and they share a third.',
    spot: 'Press / twice to light the cells with two candidates. Look for three that have three digits between them.',
    why: 'Whichever digit the pivot is, it leaves one pincer only the third digit. So a cell that sees both pincers cannot have that.',
  },
  'xyz-wing': {
    what: 'It is like an XY-Wing, but the pivot has the third digit too.',
    spot: 'Look for a cell with three candidates that sees two cells with two of them, one in its box and one in its line.',
    why: 'Either the pivot is the shared digit, or it makes a pincer that digit. So a cell that sees all three cannot have it.',
  },
  'w-wing': {
    what: 'Two cells, the wings, have the same two candidates. Each sees one end of a strong link on one of those digits.',
    spot: 'Light the cells with two candidates, and find two that are alike but do not see each other. Then focus on each digit.',
    why: 'One end of the link has its digit, so the wing that sees it is the other digit. A cell that sees both wings cannot be that.',
  },
  'unique-rectangle': {
    what: 'Four cells in two rows, two columns and two boxes nearly have just the same two candidates.',
    spot: 'Look for a naked pair within a box, and follow its two lines to another box.',
    why: 'If all four held only those two digits, the digits could swap, and the puzzle would have two solutions. It has one, so whatever would lead there is false.',
  },
  'hidden-rectangle': {
    what: 'It is a Unique Rectangle in which most corners have other candidates too, but one digit has strong links along two sides.',
    spot: 'Start from a corner with two candidates, and look along the row and the column of the opposite corner.',
    why: 'The other digit in that opposite corner would force all four corners, and they could then swap. The puzzle has one solution, so it cannot be there.',
  },
  'bug-plus-one': {
    what: 'Every empty cell has two candidates, but for one cell that has three. BUG stands for Bivalue Universal Grave.',
    spot: 'Light the cells with two candidates near the end of a game. In the odd cell, find the digit that has three places in its row.',
    why: 'Without that candidate, any solution could be turned into a second, by giving each empty cell its other digit. The puzzle has one, so the candidate is true.',
  },
  'empty-rectangle': {
    what: 'In one box, a digit fits only in one row and one column, which make an L, a T or a cross. A strong link has one end in line with it.',
    spot: 'Focus on a digit, and look for a box with four cells that lack it at the corners of a rectangle.',
    why: "If the link's near end has the digit, the box must have it in its other line. If not, the far end has it. A cell that sees both cannot.",
  },
  'simple-colouring': {
    what: "Follow one digit's strong links from cell to cell, and give the two ends of each link different colours.",
    spot: 'Focus on a digit, and press W to paint it. Follow only the houses that have just two places for it.',
    why: 'Each of those links has the digit at exactly one end. So one colour is all true and the other all false, though you may not know which.',
  },
  'remote-pair': {
    what: 'Four or more cells have the same two candidates, and each sees the next.',
    spot: 'Light the cells with two candidates, and look for one pair that comes up again and again.',
    why: 'Neighbours in the run differ, so the two digits take turns. After an even number of cells the ends differ, and a cell that sees both can have neither.',
  },
  'finned-x-wing': finned('an X-Wing', 'two'),
  'sashimi-x-wing': sashimi(
    'X-Wing',
    'Look for an X-Wing that lacks one corner, and has a fin in the box of that corner.',
  ),
  'finned-swordfish': finned('a Swordfish', 'three'),
  'sashimi-swordfish': sashimi(
    'Swordfish',
    'Look for three lines that keep to three others but for one box, however few places they have there.',
  ),
  'finned-jellyfish': finned('a Jellyfish', 'four'),
  'sashimi-jellyfish': sashimi('Jellyfish', 'Look for four lines that keep to four others but for one box.'),
  'x-chain': {
    what: 'A chain on one digit, of any length. Its links are strong and weak by turns, and the first and the last are strong.',
    spot: 'Focus on a digit, find its strong links, and join those whose ends see each other.',
    why: CHAIN_WHY,
  },
  'xy-chain': {
    what: 'A chain through cells that have two candidates. Such a cell is a strong link in itself: if it is not one digit, it is the other.',
    spot: 'Light the cells with two candidates. Go from one to the next by a digit that they share, until the first digit comes up again.',
    why: CHAIN_WHY,
  },
  'alternating-inference-chain': {
    what: 'A chain that mixes both kinds of strong link: the two places of a digit, and the two candidates of a cell. Any two candidates of a cell are a weak link.',
    spot: 'Start from a strong link, and paint what is false and what is true as you follow it.',
    why: CHAIN_WHY,
  },
  'grouped-chain': {
    what: "A chain in which a digit's two or three places where a line crosses a box stand together as one end of a link.",
    spot: 'Where a chain stops at a house with three places, see whether two of them share a line and a box.',
    why: CHAIN_WHY,
  },
  'als-xz': {
    what: 'An almost locked set, or ALS, is some cells of a house with one more candidate than there are cells. Here two sets share a digit that only one can hold.',
    spot: 'Start from a cell with two candidates, which is the smallest set, and look for a larger one that it sees.',
    why: 'A set that loses one digit must hold all its others. One of the two loses the shared digit, so a cell that sees another digit in both sets cannot have that.',
  },
  'als-xy-wing': {
    what: 'It is an XY-Wing with almost locked sets in place of its three cells.',
    spot: 'Find a set that shares one digit with a second set and another with a third, such that only one set of each two can hold it.',
    why: 'The middle set holds one of the two digits, so an outer set loses one and holds all its others. A cell that sees a digit in both outer sets cannot have it.',
  },
  'sue-de-coq': {
    what: 'Where a line crosses a box, some cells, the core, have two candidates too many. Other cells of the line take some of those digits, and cells of the box the rest.',
    spot: 'Look for two cells with four candidates between them, and for a cell with two of those in the line, and one with the other two in the box.',
    why: 'These cells have just as many digits as there are cells, and none can be used twice. So each is used, and goes from the rest of its line or box.',
  },
  'forcing-chain': {
    what: 'Take every candidate of a cell, or every place of a digit in a house, and follow a chain from each.',
    spot: 'Pick a cell with three candidates, and paint what follows from each in a colour of its own.',
    why: 'One of the cases is true, and every one of them rules out the same candidate. So that candidate is false.',
  },
  'contradiction-net': {
    what: 'Assume one candidate, and place the singles that follow, until a cell has no digit or a digit has no place.',
    spot: 'Set a checkpoint with z, try a candidate in a cell that has two, and go back with Z.',
    why: 'A true candidate could never break the puzzle. This one does, so it is false.',
  },
  'cage-total': {
    what: 'In a killer, the digits of a cage all differ, and add up to the sum in its corner. Here a cage has only one empty cell.',
    spot: 'After you place a digit, look at its cage.',
    why: "The cage's digits add up to its sum, so the last one is the sum less the others.",
  },
  'cage-combination': {
    what: "Only a few sets of different digits add up to a cage's sum. Each such set is a combination.",
    spot: 'Start with the sums that are very low or very high for their size: two cells make 3 only as 1 and 2.',
    why: 'The cage holds one of its combinations, so a candidate that fits in none of them is false.',
  },
  'cage-digit': {
    what: 'One digit is in every combination that a cage has left.',
    spot: 'Look for a cage with few combinations that lies within one house.',
    why: 'Whichever combination is right, the cage holds that digit. So a cell that sees all its places in the cage cannot.',
  },
  'innies-and-outies': {
    what: 'Cages fill a house but for one cell, an innie, or stick out of it by one cell, an outie. It works for several houses together too.',
    spot: 'Look for a border of a box or a line that only one cage crosses.',
    why: 'A house holds 1 to 9, which add up to 45. So the one cell makes up the difference between that and the cages.',
  },
  'hidden-cage': {
    what: 'Cages leave a few innies, or a few outies. Those cells work as a cage that is not drawn.',
    spot: 'Look for a border that two or three cages cross, and for a total that is very low or very high.',
    why: 'The cells make up the difference between 45 for each house and the cages. A candidate that cannot be part of that total is false.',
  },
  'innie-outie-difference': {
    what: 'Cages leave some innies and some outies at once.',
    spot: 'Look for one innie and one outie. A large difference leaves each of them few digits.',
    why: 'The innies less the outies make 45 for each house, less the cages. A candidate that cannot give that difference is false.',
  },
  'law-of-leftovers': {
    what: 'A jigsaw has regions of any shape in place of boxes. Here some lines are nearly the same cells as that many regions.',
    spot: 'Follow a straight border across the grid, and look for one that the regions cross by only a few cells.',
    why: 'The lines and the regions hold every digit equally often. So the cells that are only in the lines hold the same digits as those that are only in the regions.',
  },
  'common-peer': {
    what: "A variant lets cells see each other in new ways: along a diagonal, in a window, or by a knight's or a king's move. Here one cell sees every place of a digit in a house.",
    spot: 'Find a digit with two places in a house. Put the cursor on each in turn, and look for a cell that is tinted both times.',
    why: 'One of those places has the digit, and the cell sees it whichever it is.',
  },
  'clue-limit': {
    what: 'Digits rise along a thermometer from its bulb. That limits its cells before any digit is placed, as most drawn clues do.',
    spot: 'Count the cells before a cell and those after it. Each of them needs a digit of its own, lower or higher.',
    why: 'A digit that leaves no room for the rest of the clue can never be right, whatever the other cells of the grid hold.',
  },
  'clue-fit': {
    what: 'A white dot joins digits that differ by 1, and a black dot a digit and its double. So each candidate needs a partner across its dot.',
    spot: 'When a cell beside a dot loses candidates, go through those of its neighbour. An X, a V and a line work in the same way.',
    why: 'If that candidate were true, the other cell would have no digit that keeps the rule.',
  },
  'clue-sum': {
    what: 'The digits along an arrow add up to its circle. So what one cell can be follows from the least and the most that the others make.',
    spot: 'Add up the lowest candidates along the arrow, and then the highest, and compare both with the circle. Cells that see each other must differ.',
    why: 'With that candidate, the other cells would have to make a sum that they cannot reach.',
  },
  'long-clue': {
    what: 'A number outside the grid speaks of a whole line. In a sandwich, it is the sum of the digits between the 1 and the 9.',
    spot: 'Ask how many cells the sum can take, and then where the 1 and the 9 can stand that far apart. Start with a very low or a very high sum.',
    why: 'The line must be filled in one of those few ways, and none of them leaves room for that candidate.',
  },
  'clue-digit': {
    what: 'A purple line holds a run of digits, in any order. Often one digit is in every run that is left, so the line must have it.',
    spot: 'List the runs that still fit. A line of five or more always has a 5. Then look for cells that see all the places of that digit on the line.',
    why: 'The digit is in one of those places, so a cell that sees them all cannot have it.',
  },
};
