// A hero's turn in a tactics game. The map's tiles carry the rules: a road costs 1, grass 2 and a wood 4,
// while water, walls and the shut door collide.
import { findRoute, reach } from "turnwise";
import { loadMap } from "turnwise/node";

const map = await loadMap(new URL("maps/village.tmx", import.meta.url));
const { grid } = map;

const hero = { x: 2, y: 7, stamina: 8 };
const guard = { x: 10, y: 10 };
const door = { x: 20, y: 6 };

// Units are walls for one call, so the grid needn't follow them about. The one that moves may be in the list.
const rules = { avoid: [hero, guard], minimize: ["cost", "turns"] };

const range = reach(grid, hero, { ...rules, maxCost: hero.stamina });
console.log(`The hero (@) can reach ${range.cells().length} cells, at these costs:`);
for (let y = 0; y < grid.height; y++) {
  console.log(Array.from({ length: grid.width }, (_, x) => symbolAt(x, y)).join(" "));
}

const click = { x: 341, y: 55 };
console.log(`\nA click at ${place(click)}, in pixels, lands in the house.`);
walkTo(click);

console.log("\nThe door opens.");
grid.setCost(door.x, door.y, 1);
walkTo(click);

console.log("\nThe guard leaves the south bridge.");
Object.assign(guard, { x: 13, y: 12 });
walkTo(click);

function walkTo(pixel) {
  const route = findRoute(grid, hero, map.toCell(pixel), { ...rules, nearest: true });
  console.log(`The hero ${route.reached ? "gets there" : "stops short"}, at a cost of ${route.cost}:`);
  // A sprite needs only the corners to glide between. For one cell at a time, use route.cells().
  console.log(route.waypoints.map((cell) => place(map.toWorld(cell))).join(" → "));
}

function symbolAt(x, y) {
  if (x === hero.x && y === hero.y) return "@";
  if (x === guard.x && y === guard.y) return "G";
  if (range.valueAt(x, y) < Infinity) return range.valueAt(x, y);
  return grid.costAt(x, y) === Infinity ? "#" : ".";
}

function place({ x, y }) {
  return `(${x}, ${y})`;
}
