// What a clue asks of its cells. The checker, the solver and the techniques know these four kinds, and no rule.

export interface Differ {
  readonly type: 'differ';
  readonly cells: readonly number[];
}

/** Some cells less some others make a total. */
export interface Sum {
  readonly type: 'sum';
  /** Those that are added, and then the others. A cell that counts twice is there twice. */
  readonly cells: readonly number[];
  readonly added: readonly number[];
  readonly subtracted: readonly number[];
  readonly total: number;
}

/** Each cell and the next have digits that go together. */
export interface Along {
  readonly type: 'along';
  readonly cells: readonly number[];
  /** The demand as a clause, with its numbers. Those that say the same share their tables, so it must say all. */
  readonly says: string;
  allows(digit: number, next: number): boolean;
}

/** Reads the digits in order, from the state 0. A step that gives undefined breaks the rule. */
export interface Scan {
  readonly type: 'scan';
  readonly cells: readonly number[];
  readonly says: string;
  step(state: number, digit: number, at: number): number | undefined;
  accepts?(state: number): boolean;
  /** Where it only says that its digits, each times its weight, add up to 0. The solver then needs no states. */
  readonly weights?: readonly number[];
}

/** A demand that says more than that some cells differ. */
export type Relation = Sum | Along | Scan;
export type Demand = Differ | Relation;

export function differ(cells: readonly number[]): Differ {
  return { type: 'differ', cells: cells.filter((cell, at) => cells.indexOf(cell) === at) };
}

export function addUp(added: readonly number[], total: number, subtracted: readonly number[] = []): Sum {
  return { type: 'sum', cells: added.concat(subtracted), added, subtracted, total };
}

export function along(cells: readonly number[], says: string, allows: Along['allows']): Along {
  return { type: 'along', cells, says, allows };
}

export function scan(cells: readonly number[], says: string, step: Scan['step'], accepts?: Scan['accepts']): Scan {
  return { type: 'scan', cells, says, step, accepts };
}

export function isRelation(demand: Demand): demand is Relation {
  return demand.type !== 'differ';
}

/** Any relation can be read a digit at a time. */
export function asScan(relation: Relation): Scan {
  if (relation.type === 'scan') return relation;
  if (relation.type === 'along')
    return scan(relation.cells, relation.says, (last, digit) =>
      !last || relation.allows(last, digit) ? digit : undefined,
    );
  const { cells, added, total } = relation;
  const step: Scan['step'] = (sofar, digit, at) => sofar + (at < added.length ? digit : -digit);
  return scan(cells, `${added.length} make ${total}`, step, (sofar) => sofar === total);
}

/** Whether the digits of a full grid meet a demand. */
export function isMet(demand: Demand, digits: readonly number[]): boolean {
  const { cells } = demand;
  if (demand.type === 'differ') return new Set(cells.map((cell) => digits[cell])).size === cells.length;
  const { step, accepts } = asScan(demand);
  let state: number | undefined = 0;
  for (let at = 0; at < cells.length && state !== undefined; at++) state = step(state, digits[cells[at]], at);
  return state !== undefined && (accepts?.(state) ?? true);
}

export function same(first: number, second: number): Along {
  return along([first, second], 'the two digits are the same', (a, b) => a === b);
}
