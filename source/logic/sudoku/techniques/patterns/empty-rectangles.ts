import { cellName, isLine, placeName, regionWord, SYMBOLS } from '../../grid/index.js';
import { digitPart, eachDigit, type Finder, type Finding, linkLine, type Reasons, wholeLine } from '../basis.js';
import { twoPlacesFor } from './two-places.js';

/** A box whose places for a digit lie in one row and one column, and a line with two places, one of them facing it. */
export const emptyRectangles: Finder = eachDigit((position, digit) => {
  const { unitsOf, offsetsOf } = position.geometry;
  const findings: Finding[] = [];
  for (const { unit, near, far } of twoPlacesFor(position, digit)) {
    if (!isLine(unit)) continue;
    const [along, across] = unit.kind === 'row' ? [1, 2] : [2, 1];
    const arm = unitsOf[near][across];
    for (const cell of position.cellsFor(unitsOf[far][across], digit)) {
      const [box] = unitsOf[arm.cells[offsetsOf[cell][across]]];
      if (box === unitsOf[near][0] || box === unitsOf[cell][0]) continue;
      const otherArm = unitsOf[cell][along];
      const cells = position.cellsFor(box, digit);
      const offArm = cells.filter((place) => unitsOf[place][across] !== arm);
      const isInOtherArm = (place: number): boolean => unitsOf[place][along] === otherArm;
      if (offArm.length === 0 || !offArm.every(isInOtherArm) || cells.every(isInOtherArm)) continue;
      const [symbol, name] = [SYMBOLS[digit], (each: number): string => cellName(each, position.size)];
      const reasons = (): Reasons => ({
        idea:
          `In ${placeName(box)}, ${symbol} fits only in ${placeName(arm)} or ${placeName(otherArm)}. ` +
          `In ${placeName(unit)}, it fits only in ${name(near)} or ${name(far)}.`,
        parts: [
          digitPart('box', { cells, digit }, [box], [wholeLine(arm), wholeLine(otherArm)]),
          digitPart('two places', { cells: [near, far], digit }, [unit], [linkLine(position, near, far, true)]),
        ],
        conclusion: `If ${name(near)} is ${symbol}, the ${regionWord(position.geometry)} has it in ${placeName(otherArm)}. If not, ${name(far)} is ${symbol}.`,
      });
      findings.push({ eliminate: [{ cell, digit }], reasons });
    }
  }
  return findings;
});
