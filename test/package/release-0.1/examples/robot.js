// Driving instructions for a round robot that turns on the spot, from a ROS occupancy map.
import { findRoute, inflate } from "turnwise";
import { loadMap } from "turnwise/node";

const map = await loadMap(new URL("maps/warehouse.yaml", import.meta.url));
const { cellSize } = map;

// Poses are as in ROS: metres with y up, and a yaw anticlockwise from east, here in degrees.
const start = { x: 0, y: 0, yaw: 90 };
const dock = { x: 10.2, y: 5.4, yaw: 0 };
const RADIUS = 0.325; // metres: it never comes this near a wall
const COMFORT = 0.7; // metres: it would rather not come this near
const SPEED = 0.5; // metres a second
const secondsToTurn = (degrees) => 1 + degrees / 45;

// By yaw. North is the top of the map's picture, which is +y as long as the origin has no yaw of its own.
const DIRECTIONS = ["east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast"];

// The library counts in cells. A cell costs 1 at a comfortable distance, and up to 3 where the robot only just fits.
const grid = inflate(map.grid, RADIUS / cellSize, {
  penalty: (cells) => (2 * Math.max(0, COMFORT - cells * cellSize)) / (COMFORT - RADIUS),
});

const route = findRoute(grid, map.toCell(start), map.toCell(dock), {
  piece: "8-way",
  heading: DIRECTIONS[start.yaw / 45],
  arrive: DIRECTIONS[dock.yaw / 45],
  // A turn costs as much as the cells that could be driven meanwhile.
  turnCost: (degrees) => (secondsToTurn(degrees) * SPEED) / cellSize,
});
if (route === null) throw new Error("The robot doesn't fit through to the dock.");

// Angles come from the points in metres. In cells y runs down, which would swap left and right.
const points = route.waypoints.map(map.toWorld);
let yaw = start.yaw;
let secondsTurning = 0;
for (let i = 1; i < points.length; i++) {
  const [from, to] = [points[i - 1], points[i]];
  turnTo(Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI));
  console.log(`Drive ${Math.hypot(to.x - from.x, to.y - from.y).toFixed(3)} m`);
}
turnTo(dock.yaw);

const metres = route.distance * cellSize;
const seconds = metres / SPEED + secondsTurning;
console.log(`Docked after ${metres.toFixed(2)} m, ${route.turns} turns and ${seconds.toFixed(1)} s.`);

function turnTo(newYaw) {
  const left = (newYaw - yaw + 720) % 360;
  if (left === 0) return;
  console.log(left <= 180 ? `Turn left ${left}°` : `Turn right ${360 - left}°`);
  secondsTurning += secondsToTurn(Math.min(left, 360 - left));
  yaw = newYaw;
}
