// A rook's slides among plain walls. They are twice as fast as `Moves.follow`, which takes any hop and any cell, and
// which goes on with each slide that comes to a block with a special cell.
//
// A cell that was reached along its row needn't set out along it: ahead of it that slide went on, and behind it lie the
// slide's own cells, and then one that has set out both ways. The same holds for columns.

import { type Bitboard, BY_COLUMN, BY_ROW, RECORD, SPECIAL } from "./bitboard.js";
import { EAST_EDGE, spreadEast, spreadNorth, spreadSouth, spreadWest, WEST_EDGE } from "./bits.js";

const NORTH = 0;
const EAST = 2;
const SOUTH = 4;
const WEST = 6;

/** From a range of the log, through the field `free`. `deferred` gets triples of a direction, a block and its cells. */
export function slideRows(board: Bitboard, free: number, start: number, end: number, deferred: number[]): void {
  const { words, log } = board;
  for (let i = start; i < end; i = (i + 2) | 0) {
    const word = log[i];
    const home = word & -RECORD;
    if (word === (home | BY_ROW)) continue;
    const from = log[i | 1];
    if (defers(words, deferred, EAST, home, from) && defers(words, deferred, WEST, home, from)) continue;
    const here = words[home | free];
    let east = spreadEast(from, here);
    let west = spreadWest(from, here);
    board.reach(home | BY_ROW, (east | west) & here);
    for (let block = (home + RECORD) | 0; ; block = (block + RECORD) | 0) {
      const ahead = words[block | free];
      east = (east >>> 7) & WEST_EDGE & ahead;
      if (east === 0 || defers(words, deferred, EAST, block, east)) break;
      east = spreadEast(east, ahead);
      board.reach(block | BY_ROW, east);
    }
    for (let block = (home - RECORD) | 0; ; block = (block - RECORD) | 0) {
      const ahead = words[block | free];
      west = (west << 7) & EAST_EDGE & ahead;
      if (west === 0 || defers(words, deferred, WEST, block, west)) break;
      west = spreadWest(west, ahead);
      board.reach(block | BY_ROW, west);
    }
  }
}

/** The same for columns. One function for both axes would branch on the axis at each block. */
export function slideColumns(board: Bitboard, free: number, start: number, end: number, deferred: number[]): void {
  const { words, log, stride } = board;
  for (let i = start; i < end; i = (i + 2) | 0) {
    const word = log[i];
    const home = word & -RECORD;
    if (word === (home | BY_COLUMN)) continue;
    const from = log[i | 1];
    if (defers(words, deferred, SOUTH, home, from) && defers(words, deferred, NORTH, home, from)) continue;
    const here = words[home | free];
    let south = spreadSouth(from, here);
    let north = spreadNorth(from, here);
    board.reach(home | BY_COLUMN, (south | north) & here);
    for (let block = (home + stride) | 0; ; block = (block + stride) | 0) {
      const ahead = words[block | free];
      south = (south >>> 24) & ahead;
      if (south === 0 || defers(words, deferred, SOUTH, block, south)) break;
      south = spreadSouth(south, ahead);
      board.reach(block | BY_COLUMN, south);
    }
    for (let block = (home - stride) | 0; ; block = (block - stride) | 0) {
      const ahead = words[block | free];
      north = (north << 24) & ahead;
      if (north === 0 || defers(words, deferred, NORTH, block, north)) break;
      north = spreadNorth(north, ahead);
      board.reach(block | BY_COLUMN, north);
    }
  }
}

function defers(words: Int32Array, deferred: number[], direction: number, block: number, cells: number): boolean {
  if (words[block | SPECIAL] === 0) return false;
  deferred.push(direction, block, cells);
  return true;
}
