import { grow } from "../../../queues/grow.js";
import { legalSteps } from "../../view/hops.js";
import type { View } from "../../view/view.js";
import type { JumpTable } from "./jump-table.js";
import { REGULAR_SIGNATURES, UNPRUNED } from "./rules.js";

const TWO_CELLS = 0b11 << 30;

/** Pairs of an index and the value that it had. An index of `bits` is inverted, and any other is one of `signatureOf`. */
let journal: Int32Array = /* @__PURE__ */ new Int32Array(256);
let journalEnd = 0;

/**
 * Runs a search with a query's avoided cells and goals written into the table, and then undoes those writes.
 * A needless jump point costs one node and loses no route, so an avoided cell simply stops every run that comes beside it.
 */
export function withQueryCells<Result>(
  table: JumpTable,
  view: View,
  goals: readonly number[],
  search: () => Result,
): Result {
  try {
    for (let i = 0; i < view.avoided.length; i++) addWall(table, view, view.avoided[i]);
    for (const cell of goals) stopAt(table, view, cell);
    return search();
  } finally {
    for (; journalEnd > 0; journalEnd -= 2) {
      const index = journal[journalEnd - 2];
      if (index < 0) table.bits[~index] = journal[journalEnd - 1];
      else table.signatureOf[index] = journal[journalEnd - 1];
    }
  }
}

function addWall(table: JumpTable, view: View, cell: number): void {
  const { signatureOf, offsets, layout } = table;
  for (let direction = 0; direction < 8; direction++) {
    const neighbour = cell - offsets[direction];
    if (signatureOf[neighbour] < REGULAR_SIGNATURES)
      setSignature(table, neighbour, signatureOf[neighbour] & ~(1 << direction));
    else if (view.open[neighbour] === 1) stopAt(table, view, neighbour);
  }
  // A wall bears on runs along its own line and the two beside it, from the cell that is level with it to the next.
  const y = (cell / view.stride) | 0;
  for (let direction = 0; direction < 8; direction += 2) {
    const level = table.bitOf(direction, cell - y * view.stride, y);
    const across = Math.abs(layout[2 * direction + (direction & 2 ? 2 : 1)]);
    for (let bit = level - across; bit <= level + across; bit += across) {
      setBits(table, bit >> 5, TWO_CELLS >>> bit);
      if ((bit & 31) === 31) setBits(table, (bit >> 5) + 1, 1 << 31);
    }
  }
}

function stopAt(table: JumpTable, view: View, cell: number): void {
  setSignature(table, cell, UNPRUNED + legalSteps(view, table.rules.movement, cell));
  for (let direction = 0; direction < 8; direction += 2) {
    const bit = table.bitOf(direction, cell % view.stride, (cell / view.stride) | 0);
    setBits(table, bit >> 5, 1 << ~bit);
  }
}

function setSignature({ signatureOf }: JumpTable, cell: number, signature: number): void {
  record(cell, signatureOf[cell]);
  signatureOf[cell] = signature;
}

function setBits({ bits }: JumpTable, word: number, set: number): void {
  record(~word, bits[word]);
  bits[word] |= set;
}

function record(index: number, value: number): void {
  if (journalEnd === journal.length) journal = grow(journal);
  journal[journalEnd++] = index;
  journal[journalEnd++] = value;
}
