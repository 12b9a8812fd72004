import assert from "node:assert/strict";

/** Walks a 4-way route cell by cell, and checks each step and each measure that it reports. */
export function walk({ costs, from, to }, route) {
  const cells = route.cells();
  const isAmong = (points, { x, y }) => [points].flat().some((point) => point.x === x && point.y === y);
  assert(isAmong(from, cells[0]) && isAmong(to, cells.at(-1)));
  const waypoints = [cells[0]];
  let cost = 0;
  for (let i = 1; i < cells.length; i++) {
    const [a, b, c] = [cells[i - 1], cells[i], cells[i + 1]];
    assert.equal(Math.abs(b.x - a.x) + Math.abs(b.y - a.y), 1);
    assert(costs[b.y][b.x] < Infinity);
    cost += costs[b.y][b.x];
    if (c === undefined || c.x - b.x !== b.x - a.x || c.y - b.y !== b.y - a.y) waypoints.push(b);
  }
  const steps = cells.length - 1;
  assert.deepEqual(route.waypoints, waypoints);
  assert.deepEqual(route.stops(), cells);
  assert.deepEqual(
    [route.cost, route.distance, route.moves, route.turns, route.reached],
    [cost, steps, steps, Math.max(0, waypoints.length - 2), true],
  );
}
