import { range } from '../../numbers.js';
import type { Along, Automaton, Geometry, Scan } from '../grid/index.js';
import { areaSumsOf, automatonOf, geometryOf, isRelation, maskOf, sees } from '../grid/index.js';
import type { Rules } from '../rules/kind.js';
import { BoundsPropagator } from './bounds-propagator.js';
import type { Candidates, Propagator } from './narrowing.js';
import { SumPropagator } from './sum-propagator.js';

/** For each set of digits, those that can follow it, and then those that can go before. Cells that are apart also differ. */
const neighbourTables = new Map<string, Uint16Array[]>();

function neighbourTablesOf({ says, allows }: Along, size: number, areApart: boolean): Uint16Array[] {
  const key = `${size} ${areApart} ${says}`;
  const tables =
    neighbourTables.get(key) ??
    [allows, (digit: number, before: number) => allows(before, digit)].map((goTogether) => {
      const table = new Uint16Array(2 ** size);
      for (let bit = 0; bit < size; bit++) {
        const own = maskOf(range(size, 1).filter((other) => goTogether(bit + 1, other))) & ~(areApart ? 1 << bit : 0);
        for (let lower = 0; lower < 1 << bit; lower++) table[lower | (1 << bit)] = table[lower] | own;
      }
      return table;
    });
  neighbourTables.set(key, tables);
  return tables;
}

/** One pass each way along a line leaves only the digits that fit. */
class AlongPropagator implements Propagator {
  readonly cells: readonly number[];
  /** For each step along the line. */
  private readonly tables: Uint16Array[][];

  constructor(geometry: Geometry, relation: Along) {
    const { cells } = relation;
    this.cells = cells;
    this.tables = cells
      .slice(1)
      .map((cell, at) => neighbourTablesOf(relation, geometry.size, sees(geometry, cells[at], cell)));
  }

  narrow(candidates: Candidates): boolean {
    const { cells, tables } = this;
    const { masks } = candidates;
    for (let at = 1; at < cells.length; at++)
      if (!candidates.keep(cells[at], tables[at - 1][0][masks[cells[at - 1]]])) return false;
    for (let at = cells.length - 1; at > 0; at--)
      if (!candidates.keep(cells[at - 1], tables[at - 1][1][masks[cells[at]]])) return false;
    return true;
  }
}

class ScanPropagator implements Propagator {
  readonly cells: readonly number[];
  private readonly automaton: Automaton;
  private readonly own: Int32Array;

  constructor(relation: Scan, size: number) {
    this.cells = relation.cells;
    this.automaton = automatonOf(relation, size);
    this.own = new Int32Array(this.cells.length);
  }

  narrow(candidates: Candidates): boolean {
    const { cells, own, automaton } = this;
    for (let at = 0; at < cells.length; at++) own[at] = candidates.masks[cells[at]];
    if (!automaton.narrow(own)) return false;
    for (let at = 0; at < cells.length; at++) if (!candidates.keep(cells[at], automaton.usable[at])) return false;
    return true;
  }
}

/** The propagators of the rules themselves. */
export function propagatorsOf(rules: Rules): Propagator[] {
  const geometry = geometryOf(rules);
  const relations = geometry.demands.slice(geometry.houses.length).flat().filter(isRelation);
  return relations.map((relation) => {
    if (relation.type === 'sum') return new SumPropagator(geometry, relation);
    if (relation.type === 'along') return new AlongPropagator(geometry, relation);
    const { cells, weights } = relation;
    return weights ? new BoundsPropagator(geometry, cells, weights, 0) : new ScanPropagator(relation, rules.size);
  });
}

/** Those for the sums that follow from the rules. They take longer to work out than an easy killer takes to solve. */
export function impliedPropagatorsOf(rules: Rules): Propagator[] {
  return areaSumsOf(rules).map(({ leftOver }) => new SumPropagator(geometryOf(rules), leftOver));
}
