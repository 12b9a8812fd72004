// A block is 8 × 4 cells in one 32-bit word: a byte for each row, and the lowest bit to the west.
// A frontier that runs diagonally crosses far fewer such blocks than words of 32 × 1.

export const WEST_EDGE: number = 0x01010101;
export const EAST_EDGE: number = 0x80808080 | 0;

export function bitOf(x: number, y: number): number {
  return 1 << (((y & 3) << 3) | (x & 7));
}

/** The index of the lowest bit that is set. */
export function lowestBit(cells: number): number {
  return 31 - Math.clz32(cells & -cells);
}

/** Toward the high bits. Both shifts count modulo 32, so any whole number will do. */
export function rotate(cells: number, bits: number): number {
  return (cells << bits) | (cells >>> (32 - bits));
}

// Each spread extends `cells` in one direction through the `free` cells of their block. Most are Kogge-Stone fills,
// which double their stride: `clear` has the cells that end a line of 1, 2 and then 4 free ones.

/** Adding a cell carries through the free bits above it. Without its top bit, no row carries into the next. */
export function spreadEast(cells: number, free: number): number {
  const inner = (free | cells) & 0x7f7f7f7f;
  return cells | ((((inner + (cells & inner)) | 0) ^ inner) & free);
}

export function spreadWest(cells: number, free: number): number {
  let clear = free & 0x7f7f7f7f;
  let filled = cells | (clear & (cells >>> 1));
  clear &= clear >>> 1;
  filled |= clear & (filled >>> 2);
  return filled | (clear & (clear >>> 2) & (filled >>> 4));
}

export function spreadSouth(cells: number, free: number): number {
  const filled = cells | (free & (cells << 8));
  return filled | (free & (free << 8) & (filled << 16));
}

export function spreadNorth(cells: number, free: number): number {
  const filled = cells | (free & (cells >>> 8));
  return filled | (free & (free >>> 8) & (filled >>> 16));
}

/** Along any hop that rotates a word by `bits`. `free` must lack the cells that the hop enters from another block. */
export function spread(cells: number, free: number, bits: number): number {
  let filled = cells | (free & rotate(cells, bits));
  const clear = free & rotate(free, bits);
  filled |= clear & rotate(filled, bits << 1);
  return filled | (clear & rotate(clear, bits << 1) & rotate(filled, bits << 2));
}
