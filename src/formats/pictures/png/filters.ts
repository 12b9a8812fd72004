import { badMap } from "../../map.js";

/**
 * Undoes a row's filter in place (PNG, section 9). `row` begins with the filter's type, and `above` is the row before,
 * already undone, or zeros. `step` is the bytes of a pixel, and at least 1.
 */
export function unfilter(row: Uint8Array, above: Uint8Array, step: number): void {
  const [type, { length }] = [row[0], row];
  if (type > 4) throw badMap(`The PNG is damaged: a row has the filter ${type}, and there are only 0 to 4.`);
  // The first pixel has zeros to its left, which makes Paeth's guess the byte above.
  if (type > 1) for (let i = 1; i <= step; i++) row[i] += type === 3 ? above[i] >> 1 : above[i];
  const from = step + 1;
  if (type === 1) for (let i = from; i < length; i++) row[i] += row[i - step];
  if (type === 2) for (let i = from; i < length; i++) row[i] += above[i];
  if (type === 3) for (let i = from; i < length; i++) row[i] += (row[i - step] + above[i]) >> 1;
  if (type === 4) for (let i = from; i < length; i++) row[i] += paeth(row[i - step], above[i], above[i - step]);
}

/** The neighbour nearest to left + up - corner, the earliest in a tie. */
function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner);
  const toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
