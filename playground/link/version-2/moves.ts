import * as v from "valibot";
import type { Moves } from "../../board/piece.js";
import { orInfinity, whole } from "../numbers.js";

const Shift = whole(-1024, 1024);
const Move = v.pipe(
  v.object({ dx: Shift, dy: Shift, range: orInfinity(whole(1, Number.MAX_VALUE)) }),
  v.check(({ dx, dy }) => dx !== 0 || dy !== 0),
);

export const StoredMoves: v.GenericSchema<unknown, Moves> = v.pipe(v.array(Move), v.maxLength(1024));
