// Driving instructions for a round robot that turns on the spot, from a ROS occupancy map.
import { findRoute } from "turnwise";
import { loadMap } from "turnwise/node";

const map = await loadMap(new URL("maps/warehouse.yaml", import.meta.url));

// Poses are as in ROS: metres with y up, and a yaw anticlockwise from east, here in degrees.
const start = { x: 0, y: 0, yaw: 90 };
const dock = { x: 10.2, y: 5.4, yaw: 0 };
const DIAMETER = 0.65;
const SPEED = 0.5; // metres a second
const secondsToTurn = (degrees) => 1 + degrees / 45;

// By yaw. North is the top of the map's picture, which is +y as long as the origin has no yaw of its own.
const DIRECTIONS = ["east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast"];
const metresBetween = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);
const cellSide = metresBetween(map.toWorld({ x: 0, y: 0 }), map.toWorld({ x: 1, y: 0 }));

// A body of several cells is placed by its top-left one, `radius` cells up and left of the one at its centre.
const radius = Math.ceil((DIAMETER / cellSide - 1) / 2);
const shift = ({ x, y }, cells) => ({ x: x + cells, y: y + cells });
const cornerOf = (pose) => shift(map.toCell(pose), -radius);
const centreOf = (corner) => map.toWorld(shift(corner, radius));

const route = findRoute(map.grid, cornerOf(start), cornerOf(dock), {
  piece: "8-way",
  size: 2 * radius + 1,
  heading: DIRECTIONS[start.yaw / 45],
  arrive: DIRECTIONS[dock.yaw / 45],
  // Costs are in cells. Pricing a turn at the cells that could be driven meanwhile gives the quickest route.
  turnCost: (degrees) => (secondsToTurn(degrees) * SPEED) / cellSide,
});
if (route === null) throw new Error("The robot doesn't fit through to the dock.");

// Angles come from the points in metres. In cells y runs down, which would swap left and right.
const points = route.waypoints.map(centreOf);
let yaw = start.yaw;
for (let i = 1; i < points.length; i++) {
  const [from, to] = [points[i - 1], points[i]];
  turnTo(Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI));
  console.log(`Drive ${metresBetween(from, to).toFixed(3)} m`);
}
turnTo(dock.yaw);

const [metres, seconds] = [route.distance * cellSide, (route.cost * cellSide) / SPEED];
console.log(`Docked after ${metres.toFixed(2)} m, ${route.turns} turns and ${seconds.toFixed(1)} s.`);

function turnTo(newYaw) {
  const left = (newYaw - yaw + 720) % 360;
  if (left > 0) console.log(left <= 180 ? `Turn left ${left}°` : `Turn right ${360 - left}°`);
  yaw = newYaw;
}
