// A block is 8 × 4 cells in one 32-bit word: a byte for each row, and the lowest bit to the west.
// A frontier that runs diagonally crosses far fewer such blocks than words of 32 × 1.

export const ROW = 0;
export const COLUMN = 1;

export const WEST_EDGE: number = 0x01010101;
const NOT_EAST_EDGE = 0x7f7f7f7f;

export function bitOf(x: number, y: number): number {
  return 1 << (((y & 3) << 3) | (x & 7));
}

/** One row or column of a block, from the lowest bit. The product gathers the low bits of four bytes in its top four. */
export function lineIn(cells: number, axis: number, line: number): number {
  return axis === ROW ? (cells >>> (line << 3)) & 255 : Math.imul((cells >>> line) & WEST_EDGE, 0x10204080) >>> 28;
}

// Each spread extends `seeds`, a subset of `free`, in one direction for as long as the cells are free.

/** Adding a seed carries through the free bits above it. Without its top bit, no row carries into the next. */
export function spreadEast(seeds: number, free: number): number {
  const inner = free & NOT_EAST_EDGE;
  return (seeds | (((inner + (seeds & inner)) | 0) ^ inner)) & free;
}

/** No carry runs downward, so this doubles its stride: `clear` has the cells with 1, 2, then 4 free in a row. */
export function spreadWest(seeds: number, free: number): number {
  let clear = free & NOT_EAST_EDGE;
  let filled = seeds | (clear & (seeds >>> 1));
  clear &= clear >>> 1;
  filled |= clear & (filled >>> 2);
  clear &= clear >>> 2;
  return filled | (clear & (filled >>> 4));
}

export function spreadSouth(seeds: number, free: number): number {
  const filled = seeds | (free & (seeds << 8));
  return filled | (free & (free << 8) & (filled << 16));
}

export function spreadNorth(seeds: number, free: number): number {
  const filled = seeds | (free & (seeds >>> 8));
  return filled | (free & (free >>> 8) & (filled >>> 16));
}
