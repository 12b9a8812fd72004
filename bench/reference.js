const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The least 4-way cost for whole costs and prices: Dijkstra's search over (cell, heading), with a list for each cost. */
export function leastCost(costs, from, to, turnCost) {
  const width = costs[0].length;
  const headings = turnCost > 0 ? 4 : 1;
  const done = new Uint8Array(headings * width * costs.length);
  const byCost = [STEPS.map((_, heading) => [from.x, from.y, heading])];
  for (let cost = 0; cost < byCost.length; byCost[cost++] = null) {
    for (const [x, y, heading] of byCost[cost] ?? []) {
      if (x === to.x && y === to.y) return cost;
      if (done[headings * (y * width + x) + (heading % headings)]++ > 0) continue;
      for (const [next, [dx, dy]] of STEPS.entries()) {
        const total = cost + (costs[y + dy]?.[x + dx] ?? Infinity) + (next === heading ? 0 : turnCost);
        if (total === Infinity) continue;
        byCost[total] ??= [];
        byCost[total].push([x + dx, y + dy, next]);
      }
    }
  }
  return Infinity;
}

/** The cost of a route through these corners, walked cell by cell: Infinity if it meets a wall or cuts a corner. */
export function costOf(costs, corners, turnCost = 0) {
  let [x, y] = corners[0];
  let [cost, heading] = [0, undefined];
  for (const [toX, toY] of corners) {
    while (x !== toX || y !== toY) {
      const [dx, dy] = [Math.sign(toX - x), Math.sign(toY - y)];
      if (costs[y][x + dx] + costs[y + dy][x] === Infinity) return Infinity;
      [x, y] = [x + dx, y + dy];
      cost += Math.hypot(dx, dy) * costs[y][x] + (heading !== undefined && heading !== 3 * dx + dy ? turnCost : 0);
      heading = 3 * dx + dy;
    }
  }
  return cost;
}
