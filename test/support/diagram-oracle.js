// The rules of connectors, restated plainly, and a slow search of the full coordinate grid. Nothing here is from src/.
const OUT = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
const STEPS = Object.values(OUT);

const boxOf = (boxes, end) => boxes.find(({ id }) => id === end.box);
const samePoint = (a, b) => a.x === b.x && a.y === b.y;

/** The points at which each end may be, with the outward direction at each, and how far "auto" lets it lie aside. */
export function placesOf(boxes, { from, to }, margin = 10) {
  const share = ({ at }, otherwise) => (typeof at === "number" ? at : otherwise);
  const loop = from.box !== undefined && from.box === to.box;
  const sides = [from, to].map((end) => end.side ?? (isPort(end) ? nearestSide(boxOf(boxes, end), end.at) : undefined));
  const oneSide = loop && sides[0] && sides[0] === sides[1];
  const parted = oneSide && !isPort(from) && !isPort(to) && share(from, 0.5) === share(to, 0.5);
  const mayMeet = oneSide || (loop && sides.includes(undefined));
  return [from, to].map((end, i) => {
    const { x, y, width = 0, height = 0 } = boxOf(boxes, end) ?? end;
    if (isPort(end)) return [{ x: x + end.at.x, y: y + end.at.y, out: OUT[sides[i]], play: 0 }];
    const at = share(end, parted ? (i + 1) / 3 : 0.5);
    return (end.side ? [end.side] : Object.keys(OUT)).map((side) => ({
      x: x + width * ({ left: 0, right: 1 }[side] ?? at),
      y: y + height * ({ top: 0, bottom: 1 }[side] ?? at),
      out: OUT[side],
      play: end.at === "auto" && !mayMeet ? Math.max(0, (OUT[side][0] ? height : width) / 2 - margin) : 0,
    }));
  });
}

export const isPort = ({ at }) => typeof at === "object";

function nearestSide({ width, height }, { x, y }) {
  const gaps = Object.entries({ left: x, top: y, right: width - x, bottom: height - y });
  return gaps.sort((a, b) => a[1] - b[1])[0][0];
}

/** A group is an obstacle if it is marked as `avoided`. */
export function obstaclesOf(boxes, link, margin) {
  const places = placesOf(boxes, link, margin);
  const isInside = ({ x, y }, box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
  const owners = [link.from, link.to].map((end) => boxOf(boxes, end));
  const encloses = (box, i) => {
    const own = owners[i];
    if (own === box) return false;
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    if (own && own.x >= box.x && own.y >= box.y && own.x + own.width <= right && own.y + own.height <= bottom) {
      return true;
    }
    return places[i].every((place) => place.play === 0 && isInside(place, box));
  };
  const isOpen = (box) => encloses(box, 0) || encloses(box, 1) || link.via?.some((point) => isInside(point, box));
  return boxes.filter((box) => (!box.group || box.avoided || owners.includes(box)) && !isOpen(box));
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
  const [starts, goals] = placesOf(boxes, link, margin);
  const dot = { margin: 0, cost: 0, attained: true };
  const direct = !link.via?.length;
  if (direct && starts.every((a) => goals.every((b) => samePoint(a, b) && a.play + b.play === 0))) return dot;
  for (const rung of new Set([margin, margin / 2, margin / 4, 0])) {
    const best = optimumAt(boxes, link, { margin, turnCost }, rung);
    if (best) return best;
  }
  const touch = (a, b) => {
    const [along, across] = a.out[0] ? ["x", "y"] : ["y", "x"];
    const play = a.play + b.play;
    return play > 0 && !a.out[0] === !b.out[0] && a[along] === b[along] && Math.abs(a[across] - b[across]) <= play;
  };
  return direct && starts.some((a) => goals.some((b) => touch(a, b))) ? dot : null;
}

/** The same at one margin. `way` lists the heading that each segment must have. */
export function optimumAt(boxes, link, options, rung, way) {
  const hair = 2 ** -16;
  const cost = search(boxes, link, options, rung, hair, way);
  if (cost === Infinity) return null;
  const excess = search(boxes, link, options, rung, 2 * hair, way) - cost;
  return { margin: rung, cost: cost - excess, attained: excess < hair / 2 };
}

/** Dijkstra over (point, direction, whether the segment is the first, whether the last, points passed, segments). */
function search(boxes, link, { margin: full, turnCost }, margin, hair, way) {
  const obstacles = obstaclesOf(boxes, link, full);
  const via = link.via ?? [];
  const [fromBox, toBox] = [link.from, link.to].map((end) => boxOf(boxes, end));
  const ends = placesOf(boxes, link, full).map((places, i) => {
    const own = i ? toBox : fromBox;
    const isOpen = own && !obstacles.includes(own) && !isPort(i ? link.to : link.from);
    return [...places, ...(isOpen ? places.map((p) => ({ ...p, out: p.out.map((v) => -v) })) : [])];
  });
  const coordinates = (name, size, axis) => {
    const edges = boxes.flatMap((box) => [box[name] - margin, box[name] + box[size] + margin]);
    const marks = ends.flat().flatMap((p) => (p.out[axis] ? p[name] : [p[name] - p.play, p[name], p[name] + p.play]));
    const beside = [...marks, ...via.map((p) => p[name])].flatMap((at) => [-2, -1, 0, 1, 2].map((n) => at + n * hair));
    return [...new Set([...edges, ...beside])].sort((a, b) => a - b);
  };
  const [xs, ys] = [coordinates("x", "width", 0), coordinates("y", "height", 1)];
  const [starts, goals] = ends.map((places) =>
    places.flatMap((p) => {
      const [name, all] = p.out[0] ? ["y", ys] : ["x", xs];
      return all.filter((at) => Math.abs(at - p[name]) <= p.play).map((at) => ({ ...p, [name]: at }));
    }),
  );
  const heads = (d, [dx, dy]) => STEPS[d][0] === dx && STEPS[d][1] === dy;
  const same = starts.every((a) => goals.every((b) => samePoint(a, b)));
  const clashing = same ? [] : starts.filter((a) => goals.some((b) => samePoint(a, b)));
  const advance = (passed, point) =>
    via[passed] && samePoint(via[passed], point) ? advance(passed + 1, point) : passed;
  let best = Infinity;
  for (const sources of [starts.filter((start) => !clashing.includes(start)), ...clashing.map((start) => [start])]) {
    const targets = goals.filter((goal) => same || !sources.some((source) => samePoint(goal, source)));
    const layer = xs.length * ys.length * 16;
    const done = new Uint8Array(layer * (via.length + 1) * (way?.length ?? 1));
    const queue = new Queue();
    const step = (i, j, d, first, last, cost, behind, index) => {
      const [a, b] = [i + STEPS[d][0], j + STEPS[d][1]];
      if (xs[a] === undefined || ys[b] === undefined || (way && !(way[index] && heads(d, way[index])))) return;
      const p = { x: xs[i], y: ys[j] };
      const q = { x: xs[a], y: ys[b] };
      const passed = advance(behind, q);
      const key = (index * (via.length + 1) + passed) * layer + ((a * ys.length + b) * 4 + d) * 4 + 2 * first + last;
      const exempt = (box) => (first && box === fromBox) || (last && box === toBox);
      if (done[key] || obstacles.some((box) => !exempt(box) && intrudes(p, q, box, margin))) return;
      const length = Math.abs(q.x - p.x) + Math.abs(q.y - p.y);
      queue.push({ i: a, j: b, d, first, last, key, cost: cost + length, passed, index });
    };
    for (const source of sources) {
      const d = STEPS.findIndex((_, heading) => heads(heading, source.out));
      for (const last of [0, 1]) step(xs.indexOf(source.x), ys.indexOf(source.y), d, 1, last, 0, advance(0, source), 0);
    }
    for (let state = queue.pop(); state && state.cost < best; state = queue.pop()) {
      const { i, j, d, first, last, key, cost, passed, index } = state;
      if (done[key]) continue;
      done[key] = 1;
      const isWhole = last && passed === via.length && index === (way?.length ?? 1) - 1;
      if (isWhole && targets.some(({ x, y, out }) => x === xs[i] && y === ys[j] && heads((d + 2) % 4, out)))
        best = cost;
      step(i, j, d, first, last, cost, passed, index);
      if (last) continue;
      const inLine = targets.some(({ x, y }) => x === xs[i] || y === ys[j]);
      for (const turn of [1, 3]) {
        for (const ends of inLine ? [0, 1] : [0]) {
          step(i, j, (d + turn) % 4, 0, ends, cost + turnCost, passed, way ? index + 1 : 0);
        }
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
