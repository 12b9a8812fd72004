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
