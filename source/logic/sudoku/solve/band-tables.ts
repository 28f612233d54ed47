// A band is three rows of a 9×9: 27 cells, one a bit, in reading order.
// A triad is the three cells that a row shares with a region. A band has nine: bit 3 × row + region.

export const WHOLE_BAND = 0x7ffffff;
export const FIRST_ROW = 0x1ff;
const FIRST_COLUMN = 0x40201;

function table(length: number, entry: (index: number) => number): Int32Array {
  const entries = new Int32Array(length);
  for (let index = 0; index < length; index++) entries[index] = entry(index);
  return entries;
}

/** The six ways to give each row of a band its own region, as sets of triads. */
const PLACEMENTS = [0o421, 0o241, 0o412, 0o142, 0o214, 0o124];

/** From the cells of one row to its triads that hold any of them. */
export const TRIADS_OF_ROW: Int32Array = table(
  512,
  (row) => (row & 0o7 ? 1 : 0) | (row & 0o70 ? 2 : 0) | (row & 0o700 ? 4 : 0),
);

const CELLS_OF_PLACEMENT = PLACEMENTS.map((triads) => {
  let cells = 0;
  for (let triad = 0; triad < 9; triad++) if (triads & (1 << triad)) cells |= 7 << (3 * triad);
  return cells;
});

/** From the triads open to a digit to the cells that some whole placement uses: all locked candidates at once. */
export const USABLE_CELLS: Int32Array = table(512, (triads) => {
  let cells = 0;
  for (let way = 0; way < PLACEMENTS.length; way++) {
    if ((triads & PLACEMENTS[way]) === PLACEMENTS[way]) cells |= CELLS_OF_PLACEMENT[way];
  }
  return cells;
});

/** From the cells of one row to the same, if there is only one; else 0. */
export const LONE_CELL: Int32Array = table(512, (row) => (row & (row - 1) ? 0 : row));

/** From the columns open to a digit in a band to the cells it keeps in the other two bands. */
export const KEPT_IN_OTHER_BANDS: Int32Array = table(512, (columns) => {
  const claimed = LONE_CELL[columns & 0o7] | LONE_CELL[columns & 0o70] | LONE_CELL[columns & 0o700];
  return WHOLE_BAND & ~(claimed * FIRST_COLUMN);
});

/** From the columns that only this band has open to a digit to the cells that it keeps in this band. */
export const KEPT_BY_CLAIMS: Int32Array = table(
  512,
  (columns) => ((columns & 0o7 || 0o7) | (columns & 0o70 || 0o70) | (columns & 0o700 || 0o700)) * FIRST_COLUMN,
);

/** From a cell to the other cells of its row and its region. */
export const PEERS_IN_BAND: Int32Array = table(27, (cell) => {
  const row = FIRST_ROW << (cell - (cell % 9));
  const region = (7 * FIRST_COLUMN) << ((cell % 9) - (cell % 3));
  return (row | region) & ~(1 << cell);
});

/** From a cell to the cells of its column. */
export const COLUMN_IN_BAND: Int32Array = table(27, (cell) => FIRST_COLUMN << (cell % 9));
