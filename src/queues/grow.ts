import { checkScratch } from "../model/limits.js";

/** A queue lets go of an array longer than this once its search is over. */
export const MOST_KEPT: number = 2 ** 16;

/** A longer copy. `held` is the scratch space that the search holds besides. */
export function grow<List extends Int32Array | Float64Array>(list: List, held: number = 0): List {
  const length = Math.ceil(list.length * (list.length < 2 ** 22 ? 2 : 1.25));
  checkScratch(held + length * list.BYTES_PER_ELEMENT);
  return lengthen(list, length);
}

/** The list itself if it is this long, and otherwise a copy that is. */
export function lengthen<List extends Uint8Array | Uint16Array | Int32Array | Float64Array>(
  list: List,
  length: number,
): List {
  if (list.length >= length) return list;
  const longer = new (list.constructor as new (length: number) => List)(length);
  longer.set(list);
  return longer;
}
