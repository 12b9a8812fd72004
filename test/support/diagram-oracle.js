// The rules of connectors, restated plainly, and a slow search of the full coordinate grid. Nothing here is from src/.
const OUT = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
const STEPS = Object.values(OUT);

const boxOf = (boxes, end) => boxes.find(({ id }) => id === end.box);
const samePoint = (a, b) => a.x === b.x && a.y === b.y;

/** The points at which each end may be, with the outward direction at each. */
export function placesOf(boxes, { from, to }) {
  const oneSpot = from.box !== undefined && from.box === to.box && from.side && from.side === to.side;
  const parted = oneSpot && (from.at ?? 0.5) === (to.at ?? 0.5);
  return [from, to].map((end, i) => {
    const { x, y, width = 0, height = 0 } = boxOf(boxes, end) ?? end;
    const at = end.at ?? (parted ? (i + 1) / 3 : 0.5);
    return (end.side ? [end.side] : Object.keys(OUT)).map((side) => ({
      x: x + width * ({ left: 0, right: 1 }[side] ?? at),
      y: y + height * ({ top: 0, bottom: 1 }[side] ?? at),
      out: OUT[side],
      side,
    }));
  });
}

export function obstaclesOf(boxes, link) {
  const places = placesOf(boxes, link);
  const owners = [link.from, link.to].map((end) => boxOf(boxes, end));
  const encloses = (box, i) => {
    const own = owners[i];
    if (own === box) return false;
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    if (own && own.x >= box.x && own.y >= box.y && own.x + own.width <= right && own.y + own.height <= bottom) {
      return true;
    }
    return places[i].every(({ x, y }) => x > box.x && x < right && y > box.y && y < bottom);
  };
  return boxes.filter((box) => (!box.group || owners.includes(box)) && !encloses(box, 0) && !encloses(box, 1));
}

/** Whether the segment from a to b comes nearer to a box than the margin. */
export function intrudes(a, b, box, margin) {
  return (
    Math.max(a.x, b.x) > box.x - margin &&
    Math.min(a.x, b.x) < box.x + box.width + margin &&
    Math.max(a.y, b.y) > box.y - margin &&
    Math.min(a.y, b.y) < box.y + box.height + margin
  );
}

/**
 * The margin that a link's line must take and its least cost, or null.
 * `attained` is false where a tighter hook is always cheaper, and `cost` is then the limit.
 */
export function optimum(boxes, link, { margin = 10, turnCost = 50 } = {}) {
  const [starts, goals] = placesOf(boxes, link);
  if (starts.every((a) => goals.every((b) => samePoint(a, b)))) return { margin: 0, cost: 0, attained: true };
  const hair = 2 ** -16;
  for (const rung of new Set([margin, margin / 2, margin / 4, 0])) {
    const cost = search(boxes, link, rung, turnCost, hair);
    if (cost === Infinity) continue;
    const excess = search(boxes, link, rung, turnCost, 2 * hair) - cost;
    return { margin: rung, cost: cost - excess, attained: excess < hair / 2 };
  }
  return null;
}

/** Dijkstra over (point, direction, whether the segment is the first, whether it is the last). */
function search(boxes, link, margin, turnCost, hair) {
  const obstacles = obstaclesOf(boxes, link);
  const [fromBox, toBox] = [link.from, link.to].map((end) => boxOf(boxes, end));
  const [starts, goals] = placesOf(boxes, link).map((places, i) => {
    const own = i ? toBox : fromBox;
    const inward = own && !obstacles.includes(own) ? places.map((p) => ({ ...p, out: p.out.map((v) => -v) })) : [];
    return [...places, ...inward];
  });
  const coordinates = (name, size) => {
    const edges = boxes.flatMap((box) => [box[name] - margin, box[name] + box[size] + margin]);
    const beside = [...starts, ...goals].flatMap((place) => [-2, -1, 0, 1, 2].map((n) => place[name] + n * hair));
    return [...new Set([...edges, ...beside])].sort((a, b) => a - b);
  };
  const [xs, ys] = [coordinates("x", "width"), coordinates("y", "height")];
  const heads = (d, [dx, dy]) => STEPS[d][0] === dx && STEPS[d][1] === dy;
  const clash = starts.some((a) => goals.some((b) => samePoint(a, b)));
  let best = Infinity;
  for (const sources of clash ? starts.map((start) => [start]) : [starts]) {
    const targets = goals.filter((goal) => !samePoint(goal, sources[0]));
    const done = new Uint8Array(xs.length * ys.length * 16);
    const queue = new Queue();
    const step = (i, j, d, first, last, cost) => {
      const [a, b] = [i + STEPS[d][0], j + STEPS[d][1]];
      const key = ((a * ys.length + b) * 4 + d) * 4 + 2 * first + last;
      if (xs[a] === undefined || ys[b] === undefined || done[key]) return;
      const p = { x: xs[i], y: ys[j] };
      const q = { x: xs[a], y: ys[b] };
      const exempt = (box) => (first && box === fromBox) || (last && box === toBox);
      if (obstacles.some((box) => intrudes(p, q, box, exempt(box) ? 0 : margin))) return;
      queue.push({ i: a, j: b, d, first, last, key, cost: cost + Math.abs(q.x - p.x) + Math.abs(q.y - p.y) });
    };
    for (const { x, y, out } of sources) {
      const d = STEPS.findIndex((_, way) => heads(way, out));
      for (const last of [0, 1]) step(xs.indexOf(x), ys.indexOf(y), d, 1, last, 0);
    }
    for (let state = queue.pop(); state && state.cost < best; state = queue.pop()) {
      const { i, j, d, first, last, key, cost } = state;
      if (done[key]) continue;
      done[key] = 1;
      if (last && targets.some(({ x, y, out }) => x === xs[i] && y === ys[j] && heads((d + 2) % 4, out))) best = cost;
      step(i, j, d, first, last, cost);
      if (last) continue;
      const inLine = targets.some(({ x, y }) => x === xs[i] || y === ys[j]);
      for (const turn of [1, 3]) {
        step(i, j, (d + turn) % 4, 0, 0, cost + turnCost);
        if (inLine) step(i, j, (d + turn) % 4, 0, 1, cost + turnCost);
      }
    }
  }
  return best;
}

/** A skew heap, by cost. */
class Queue {
  push(state) {
    this.root = merge(this.root, { state, left: undefined, right: undefined });
  }
  pop() {
    const { root } = this;
    this.root = root && merge(root.left, root.right);
    return root?.state;
  }
}

function merge(a, b) {
  if (!a || !b) return a ?? b;
  if (b.state.cost < a.state.cost) return merge(b, a);
  const { left } = a;
  a.left = merge(a.right, b);
  a.right = left;
  return a;
}
