const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** The fewest turns to every cell, as `[y][x]`: 0-1 breadth-first search over (cell, heading). */
export function textbookTurns(costs, starts) {
  const turns = costs.map((row) => row.map(() => STEPS.map(() => Infinity)));
  let front = starts.flatMap(({ x, y }) => STEPS.map((_, heading) => [x, y, heading]));
  for (const { x, y } of starts) turns[y][x].fill(0);
  // The two ends of the deque: steps straight on go to `front`, and turns to `back`.
  for (let back = []; front.length > 0; [front, back] = [back, []]) {
    while (front.length > 0) {
      const [x, y, heading] = front.pop();
      for (const [next, [dx, dy]] of STEPS.entries()) {
        if ((costs[y + dy]?.[x + dx] ?? Infinity) === Infinity) continue;
        const total = turns[y][x][heading] + (next === heading ? 0 : 1);
        if (total >= turns[y + dy][x + dx][next]) continue;
        turns[y + dy][x + dx][next] = total;
        (next === heading ? front : back).push([x + dx, y + dy, next]);
      }
    }
  }
  return turns.map((row) => row.map((byHeading) => Math.min(...byHeading)));
}
