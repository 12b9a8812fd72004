import { randomExits, randomPoint } from "./cases.js";
import { randomCosts } from "./generate.js";
import { radiusOf, rootRadiusOf } from "./sight.js";
import { World } from "./worlds.js";

const PALETTES = [[1], [1], [3], [1, 2, 5], [0.1, 0.7, 1.3], [1, 1, 1, 1, 400], [1e-6, 3e-6], [1e-6, 1e-6, 1, 1e9]];

/** Most of these are distances that a line or a centre can have exactly. */
export function randomRadius(roll) {
  return roll.pick([
    () => radiusOf(0),
    () => radiusOf(0),
    () => radiusOf(roll.between(1, 9), 10),
    () => radiusOf(roll.between(1, 5), 2),
    () => rootRadiusOf(roll.pick([1, 5, 9, 13]), 2),
    () => rootRadiusOf(1, roll.pick([10, 20, 26, 52])),
  ])();
}

/** A square world with room for long lines, and at times with fences, one-way cells and links. */
export function roomyWorld(roll, side) {
  const palette = roll.pick(PALETTES);
  const [width, height] = [roll.between(1, side), roll.between(1, side)];
  const costs = randomCosts(roll, width, height, roll.pick([0, 0.02, 0.06, 0.2]), palette);
  const world = new World({ costs, palette }, roll.chance(0.4) ? ["fences"] : []);
  if (world.features.length > 0) world.addFences(roll, roll.between(1, side));
  if (roll.chance(0.25)) roll.some(1, side, () => world.setExits(randomPoint(roll, costs), randomExits(roll)));
  if (roll.chance(0.25)) world.addLinks(roll, roll.between(1, 4));
  return world;
}
