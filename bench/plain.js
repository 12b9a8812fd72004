// Searches as a user would write them for speed in a few lines, over typed arrays. A map is { width, height, costs },
// with costs[y * width + x], and Infinity on a wall. They serve as baselines, and to check answers.

const DX = [1, 0, -1, 0, 1, -1, -1, 1];
const DY = [0, 1, 0, -1, 1, 1, -1, -1];

export function flat(rows) {
  const costs = Float64Array.from(rows.flat());
  return { width: rows[0].length, height: rows.length, costs, open: Uint8Array.from(costs, (cost) => cost < Infinity) };
}

/** The 4-way steps to every cell, or -1. */
export function breadthFirst({ width, height, open }, from) {
  const steps = new Int32Array(width * height).fill(-1);
  const queue = new Int32Array(width * height);
  let end = 0;
  queue[end++] = from.y * width + from.x;
  steps[queue[0]] = 0;
  for (let next = 0; next < end; next++) {
    const cell = queue[next];
    const x = cell % width;
    const onward = steps[cell] + 1;
    if (x > 0 && open[cell - 1] && steps[cell - 1] < 0) {
      steps[cell - 1] = onward;
      queue[end++] = cell - 1;
    }
    if (x < width - 1 && open[cell + 1] && steps[cell + 1] < 0) {
      steps[cell + 1] = onward;
      queue[end++] = cell + 1;
    }
    if (cell >= width && open[cell - width] && steps[cell - width] < 0) {
      steps[cell - width] = onward;
      queue[end++] = cell - width;
    }
    if (cell + width < open.length && open[cell + width] && steps[cell + width] < 0) {
      steps[cell + width] = onward;
      queue[end++] = cell + width;
    }
  }
  return steps;
}

class Heap {
  size = 0;
  keys = new Float64Array(1 << 20);
  items = new Int32Array(1 << 20);

  push(item, key) {
    const { keys, items } = this;
    let at = this.size++;
    for (; at > 0 && keys[(at - 1) >> 1] > key; at = (at - 1) >> 1) {
      keys[at] = keys[(at - 1) >> 1];
      items[at] = items[(at - 1) >> 1];
    }
    keys[at] = key;
    items[at] = item;
  }

  pop() {
    const { keys, items } = this;
    const least = items[0];
    const last = --this.size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * child + 1) {
      if (keys[child + 1] < keys[child]) child++;
      if (keys[child] >= keys[last]) break;
      keys[at] = keys[child];
      items[at] = items[child];
    }
    keys[at] = keys[last];
    items[at] = items[last];
    return least;
  }
}

const heap = new Heap();

/** Where a step lands, or -1. A diagonal one needs both cells beside it open. */
function stepFrom({ width, height, open }, x, y, direction) {
  const toX = x + DX[direction];
  const toY = y + DY[direction];
  if (toX < 0 || toY < 0 || toX >= width || toY >= height || !open[toY * width + toX]) return -1;
  return direction < 4 || (open[y * width + toX] && open[toY * width + x]) ? toY * width + toX : -1;
}

/** The least cost to every cell, with 4 or 8 directions. `backward` gives the cost from every cell. */
export function dijkstra(map, from, directions, backward = false) {
  const { width, costs } = map;
  const best = new Float64Array(costs.length).fill(Infinity);
  heap.size = 0;
  heap.push(from.y * width + from.x, 0);
  best[from.y * width + from.x] = 0;
  while (heap.size > 0) {
    const cost = heap.keys[0];
    const cell = heap.pop();
    if (cost > best[cell]) continue;
    for (let direction = 0; direction < directions; direction++) {
      const to = stepFrom(map, cell % width, (cell / width) | 0, direction);
      if (to < 0) continue;
      const total = cost + (direction < 4 ? 1 : Math.SQRT2) * costs[backward ? cell : to];
      if (total >= best[to]) continue;
      best[to] = total;
      heap.push(to, total);
    }
  }
  return best;
}

/** The least cost between two cells with a price on turns. A cell's last state is that of having paid for a turn. */
export function dijkstraWithTurns(map, from, to, directions, price) {
  const { width, costs } = map;
  const states = directions + 1;
  const best = new Float64Array(costs.length * states).fill(Infinity);
  const offer = (state, cost) => {
    if (cost >= best[state]) return;
    best[state] = cost;
    heap.push(state, cost);
  };
  heap.size = 0;
  offer((from.y * width + from.x) * states + directions, 0);
  while (heap.size > 0) {
    const cost = heap.keys[0];
    const state = heap.pop();
    const cell = (state / states) | 0;
    if (cell === to.y * width + to.x) return cost;
    if (cost > best[state]) continue;
    offer(cell * states + directions, cost + price);
    for (let direction = 0; direction < directions; direction++) {
      if (state % states !== direction && state % states !== directions) continue;
      const next = stepFrom(map, cell % width, (cell / width) | 0, direction);
      if (next >= 0) offer(next * states + direction, cost + (direction < 4 ? 1 : Math.SQRT2) * costs[next]);
    }
  }
  return Infinity;
}

/** The least cost from corner to corner over (cell, direction, run), 4-way with no reversing. */
export function dijkstraWithRuns(map, minRun, maxRun) {
  const { width, costs } = map;
  const best = new Float64Array(costs.length * 4 * maxRun).fill(Infinity);
  const offer = (cell, direction, run, before) => {
    const to = stepFrom(map, cell % width, (cell / width) | 0, direction);
    const state = (to * 4 + direction) * maxRun + run - 1;
    if (to < 0 || before + costs[to] >= best[state]) return;
    best[state] = before + costs[to];
    heap.push(state, best[state]);
  };
  heap.size = 0;
  for (let direction = 0; direction < 4; direction++) offer(0, direction, 1, 0);
  while (heap.size > 0) {
    const cost = heap.keys[0];
    const state = heap.pop();
    if (cost > best[state]) continue;
    const run = (state % maxRun) + 1;
    const direction = ((state / maxRun) | 0) & 3;
    const cell = ((state / maxRun) | 0) >> 2;
    if (run < maxRun) offer(cell, direction, run + 1, cost);
    if (run < minRun) continue;
    if (cell === costs.length - 1) return cost;
    offer(cell, (direction + 1) & 3, 1, cost);
    offer(cell, (direction + 3) & 3, 1, cost);
  }
  return Infinity;
}
