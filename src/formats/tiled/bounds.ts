import { checkGridSize } from "../../model/limits.js";
import type { Fields } from "../decoding/fields.js";
import type { Box } from "../layered/shape.js";
import { badMap } from "../map.js";
import type { Layer, Patch } from "./layers.js";
import { projectionOf } from "./projection.js";
import { tileIds } from "./tile-data.js";

/**
 * The columns and rows that a map has. An infinite map's header gives no true size: the map is the box around its
 * chunks, and around the tiles that an offset moves out of those.
 */
export function boundsOf(map: Fields, patches: ReadonlyMap<Layer, readonly Patch[]>): Box {
  const all = [...patches.values()].flat();
  const header = { x: 0, y: 0, width: map.whole("width", 0), height: map.whole("height", 0) };
  const stored = map.flag("infinite") && all.length > 0 ? boxAround(all) : header;
  for (const { width, height } of [stored, ...all]) checkGridSize(width, height);
  if (map.flag("infinite")) {
    const bounds = boxAround([stored, ...movedTiles(map, stored, patches)]);
    checkGridSize(bounds.width, bounds.height);
    return bounds;
  }
  const misfit = all.find(({ width, height }) => width !== header.width || height !== header.height);
  if (misfit === undefined) return header;
  throw badMap(`The map is ${header.width} × ${header.height}, but has a layer of ${misfit.width} × ${misfit.height}.`);
}

/** For each row of each patch that an offset moves, the box in which its tiles come to lie. */
function movedTiles(map: Fields, stored: Box, patches: ReadonlyMap<Layer, readonly Patch[]>): Box[] {
  const { centreOf, toGround } = projectionOf(map, stored);
  // Two columns and two rows on, a shifted line is shifted again.
  const [near, far] = [centreOf(0, 0), centreOf(2, 2)];
  return [...patches].flatMap(([{ fields, offset }, list]) => {
    const shift = toGround(offset);
    const [dx, dy] = [Math.round((2 * shift.x) / (far.x - near.x)), Math.round((2 * shift.y) / (far.y - near.y))];
    if (dx === 0 && dy === 0) return [];
    return list.flatMap((patch) => {
      const gids = tileIds(patch, fields);
      return Array.from({ length: patch.height }, (_, y) => {
        const row = gids.subarray(y * patch.width, (y + 1) * patch.width);
        const [first, last] = [row.findIndex(Boolean), row.length - 1 - row.slice().reverse().findIndex(Boolean)];
        return first < 0 ? [] : { x: patch.x + first + dx, y: patch.y + y + dy, width: last - first + 1, height: 1 };
      }).flat();
    });
  });
}

function boxAround(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}
