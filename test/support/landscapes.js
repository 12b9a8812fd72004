// Maps with structure, as `costs[y][x]`, large enough for a route to take a long way round.
import { randomCosts } from "./generate.js";

const filled = (width, height, costAt) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => costAt(x, y)));

function noise(roll, width, height, palette) {
  return randomCosts(roll, width, height, roll.pick([0, 0.05, 0.2, 0.33]), palette);
}

function rooms(roll, width, height, palette) {
  const side = roll.between(6, 20);
  const isWall = (x, y) => (x % side === side - 1 || y % side === side - 1) && !roll.chance(1.5 / side);
  return filled(width, height, (x, y) => (isWall(x, y) ? Infinity : roll.pick(palette)));
}

/** A depth-first maze, with corridors of one to three cells. */
export function maze(roll, width, height, palette) {
  const pitch = roll.between(2, 4);
  const costs = filled(width, height, () => Infinity);
  const dig = (a, b) => {
    for (let y = Math.min(a.y, b.y); y < Math.min(height, Math.max(a.y, b.y) + pitch - 1); y++) {
      for (let x = Math.min(a.x, b.x); x < Math.min(width, Math.max(a.x, b.x) + pitch - 1); x++) {
        costs[y][x] = roll.pick(palette);
      }
    }
  };
  const trail = [{ x: 0, y: 0 }];
  dig(trail[0], trail[0]);
  while (trail.length > 0) {
    const here = trail.at(-1);
    const fresh = [-pitch, pitch]
      .flatMap((step) => [
        { x: here.x + step, y: here.y },
        { x: here.x, y: here.y + step },
      ])
      .filter(({ x, y }) => costs[y]?.[x] === Infinity);
    if (fresh.length === 0) trail.pop();
    else dig(here, trail[trail.push(roll.pick(fresh)) - 1]);
  }
  return costs;
}

/** Squares of one cost each, and some of wall. */
function patches(roll, width, height, palette) {
  const side = roll.between(3, 12);
  const coarse = randomCosts(roll, Math.ceil(width / side), Math.ceil(height / side), 0.15, palette);
  return filled(width, height, (x, y) => coarse[Math.floor(y / side)][Math.floor(x / side)]);
}

/** Four regions, parted by walls that a knight can't leap. */
function islands(roll, width, height, palette) {
  const [left, top] = [roll.between(0, width - 1), roll.between(0, height - 1)];
  const costs = rooms(roll, width, height, palette);
  return filled(width, height, (x, y) => (x >> 1 === left >> 1 || y >> 1 === top >> 1 ? Infinity : costs[y][x]));
}

export function randomLandscape(roll, palette, least, most) {
  const sides = [roll.between(least, most), roll.between(least, most)];
  if (!roll.chance(0.1)) return roll.pick([noise, rooms, maze, patches, islands])(roll, ...sides, palette);
  const strip = [roll.between(1, 2), 4 * sides[0]];
  return randomCosts(roll, ...(roll.chance(0.5) ? strip : strip.reverse()), 0.002, palette);
}

/** One corridor that winds along every other row. */
export function serpentine(width, height) {
  return filled(width, height, (x, y) => (y % 2 === 0 || x === (y % 4 === 1 ? width - 1 : 0) ? 1 : Infinity));
}
