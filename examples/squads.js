// Two squads swap rooms through a corridor one cell wide, and a door in it is shut for a while.
// With a file's name, as in `node examples/squads.js squads.svg`, it saves an animation that plays in a browser.
import { writeFileSync } from "node:fs";
import { Grid } from "turnwise";
import { Fleet } from "turnwise/fleet";
import { renderAnimationSvg } from "turnwise/render";

const grid = Grid.fromText(`
.......#######.......
.......#######.......
.....................
.......#######.......
.......#######.......`);
const door = { x: 10, y: 2 };
const fleet = new Fleet(grid, { piece: "8-way" });

for (let y = 0; y < 5; y++) {
  for (let x = 1; x < 3; x++) {
    const [west, east] = [x, grid.width - 1 - x].map((column) => ({ x: column, y }));
    // A unit takes properties of your own.
    fleet.send(Object.assign(fleet.add(west, "east"), { squad: "a" }), east);
    fleet.send(Object.assign(fleet.add(east, "west"), { squad: "b" }), west);
  }
}

// A recording is a copy of each unit at each tick.
const routes = fleet.units.map((unit) => ({ stops: [{ ...unit }] }));
show("At the start:");

grid.setCost(door.x, door.y, Infinity);
runUntilAllRest();
console.log(`The door is shut, and ${countIn("no-route")} units have no route.\n`);

// They keep their orders, and set off by themselves.
grid.setCost(door.x, door.y, 1);
runUntilAllRest();
show(`The door opens, and by tick ${fleet.tick}, ${countIn("arrived")} units have arrived:`);

const [file] = process.argv.slice(2);
if (file) writeFileSync(file, renderAnimationSvg({ grid, routes }, { title: "Two squads swap rooms" }));

// A fleet doesn't promise to come to rest, so the loop has a limit.
function runUntilAllRest() {
  do {
    fleet.step();
    for (const [i, unit] of fleet.units.entries()) routes[i].stops.push({ ...unit });
  } while (countIn("moving") > 0 && fleet.tick < 1000);
}

function countIn(state) {
  return fleet.units.filter((unit) => unit.state === state).length;
}

function show(title) {
  const symbolAt = (x, y) => fleet.unitAt({ x, y })?.squad ?? (grid.costAt(x, y) === Infinity ? "#" : ".");
  console.log(title);
  for (let y = 0; y < grid.height; y++) {
    console.log(Array.from({ length: grid.width }, (_, x) => symbolAt(x, y)).join(""));
  }
  console.log();
}
