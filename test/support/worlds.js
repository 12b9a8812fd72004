// Generated hexagons, fences, links, tolls and lengths of moves. A world is a map with some of those, named in `features`.
import { randomMap, randomOptions, randomPiece, randomPoint } from "./cases.js";
import { directionsOf, HEXAGONAL, neighbour, OPPOSITE, sidesOf } from "./geometry.js";
import { gridOf } from "./product.js";
import { COMPASS, isAmong, PIECES } from "./rules.js";

export const FEATURES = ["hexagons", "fences", "links", "lengths", "tolls"];

const LENGTHS = [0.1, 0.5, 1, 1, 1.5, 2, 3, 7.5];
const LINK_COSTS = [0, 0, 0.5, 1, 1, 2, 3, 20];
const HEXAGONAL_PIECES = [undefined, "6-way", "6-way", "rook", PIECES.rook];
const HEXAGONAL_TURN_COSTS = [
  (degrees) => degrees / 60,
  (degrees) => (degrees > 60 ? Infinity : 0.5),
  (degrees) => ({ 60: 5, 120: 0.25, 180: 1 })[degrees],
];

/** A map and its grid, which get the same edits. */
export class World {
  constructor({ costs, palette = [1], layout = "square" }, features = []) {
    this.map = { costs, palette, layout, exits: {}, fences: {}, links: [], tolls: {} };
    this.grid = gridOf(costs, {}, layout);
    this.features = features;
  }

  setCost({ x, y }, cost) {
    this.map.costs[y][x] = cost;
    this.grid.setCost(x, y, cost);
  }

  setExits({ x, y }, ways) {
    this.map.exits[`${x},${y}`] = ways;
    this.grid.setExits(x, y, ways);
  }

  setFence({ x, y }, side, present) {
    const { fences, layout } = this.map;
    const unlist = (place, name) => {
      if (place in fences) fences[place] = fences[place].filter((other) => other !== name);
    };
    const beyond = neighbour(layout, x, y, side);
    unlist(`${beyond.x},${beyond.y}`, OPPOSITE[side]);
    unlist(`${x},${y}`, side);
    if (present) fences[`${x},${y}`] = [...(fences[`${x},${y}`] ?? []), side];
    this.grid.setFence(x, y, side, present);
  }

  setLink(from, to, cost) {
    const isSame = (link) => isAmong([link.from], from.x, from.y) && isAmong([link.to], to.x, to.y);
    this.map.links = this.map.links.filter((link) => !isSame(link));
    if (cost < Infinity) this.map.links.push({ from, to, cost });
    this.grid.setLink(from, to, cost);
  }

  setToll({ x, y }, direction, toll) {
    this.map.tolls[`${x},${y}`] = { ...this.map.tolls[`${x},${y}`], [direction]: toll };
    this.grid.setToll(x, y, direction, toll);
  }

  /** Some are 0, which takes a toll away. */
  addTolls(roll, count) {
    const { costs, layout, palette } = this.map;
    const toll = () => Math.min(1e9, roll.pick([0, 0.5, 1, 1, 2, 0.3, 7, 400]) * palette[0]);
    roll.list(count, () => this.setToll(randomPoint(roll, costs), roll.pick(directionsOf(layout)), toll()));
  }

  addFences(roll, count) {
    roll.list(count, () => this.setFence(randomPoint(roll, this.map.costs), roll.pick(sidesOf(this.map.layout)), true));
  }

  /** Some go both ways, and some begin where the last one ends. `costs` are in steps. */
  addLinks(roll, count, costs = LINK_COSTS) {
    roll.list(count, () => {
      const [start, to] = [0, 1].map(() => randomPoint(roll, this.map.costs));
      const from = (roll.chance(0.15) && this.map.links.at(-1)?.to) || start;
      const cost = Math.min(1e9, roll.pick(costs) * this.map.palette[0]);
      this.setLink(from, to, cost);
      if (roll.chance(0.25)) this.setLink(to, from, cost);
    });
  }

  /** Changes costs and walls, and puts up and takes down the fences and links that its features allow. */
  edit(roll, count) {
    const { map, features } = this;
    const edits = [() => this.setCost(randomPoint(roll, map.costs), roll.pick([Infinity, roll.pick(map.palette)]))];
    if (features.includes("fences")) {
      edits.push(
        () => this.addFences(roll, 1),
        () => this.removeFence(roll),
      );
    }
    if (features.includes("links")) {
      edits.push(
        () => this.addLinks(roll, 1),
        () => this.repriceLink(roll),
      );
    }
    if (features.includes("tolls")) edits.push(() => this.addTolls(roll, 3));
    roll.list(count, () => roll.pick(edits)());
  }

  /** From either of its cells. */
  removeFence(roll) {
    const { fences, layout, costs } = this.map;
    const standing = Object.keys(fences).filter((place) => fences[place].length > 0);
    if (standing.length === 0) return;
    const place = roll.pick(standing);
    const [[x, y], side] = [place.split(",").map(Number), roll.pick(fences[place])];
    const beyond = neighbour(layout, x, y, side);
    if (roll.chance(0.5) && costs[beyond.y]?.[beyond.x]) this.setFence(beyond, OPPOSITE[side], false);
    else this.setFence({ x, y }, side, false);
  }

  repriceLink(roll) {
    if (this.map.links.length === 0) return;
    const { from, to, cost } = roll.pick(this.map.links);
    this.setLink(from, to, roll.pick([Infinity, Infinity, 0, Math.min(1e9, 3 * cost)]));
  }

  /** A depth-first maze of fences, in which a share of the others are then left out. */
  addMaze(roll, gapShare) {
    const { costs, layout } = this.map;
    const ways = ({ x, y }) => sidesOf(layout).map((side) => ({ side, ...neighbour(layout, x, y, side) }));
    const seen = costs.map((row) => row.map(() => false));
    seen[0][0] = true;
    for (const trail = [{ x: 0, y: 0 }]; trail.length > 0; ) {
      const fresh = ways(trail.at(-1)).filter(({ x, y }) => seen[y]?.[x] === false);
      if (fresh.length === 0) {
        trail.pop();
        continue;
      }
      const next = roll.pick(fresh);
      for (const { x, y, side } of ways(next)) {
        if (seen[y]?.[x] && side !== OPPOSITE[next.side] && !roll.chance(gapShare)) this.setFence(next, side, true);
      }
      seen[next.y][next.x] = true;
      trail.push(next);
    }
  }

  /** Links each edge to the opposite one, both ways. */
  wrapAround(cost) {
    const [right, bottom] = [this.grid.width - 1, this.grid.height - 1];
    const join = (a, b) => {
      this.setLink(a, b, cost);
      this.setLink(b, a, cost);
    };
    for (let y = 0; y <= bottom; y++) join({ x: 0, y }, { x: right, y });
    for (let x = 0; x <= right; x++) join({ x, y: 0 }, { x, y: bottom });
  }

  /** Two floors side by side, which only stairs join. */
  addFloors(roll, stairs) {
    const { width, height } = this.grid;
    const half = width >> 1;
    for (let y = 0; y < height; y++) for (const x of [half - 1, half]) this.setCost({ x, y }, Infinity);
    roll.list(stairs, () => {
      const below = { x: roll.between(0, half - 2), y: roll.between(0, height - 1) };
      const above = { x: below.x + half + 1, y: below.y };
      for (const end of [below, above]) this.setCost(end, this.map.palette[0]);
      this.setLink(below, above, 3);
      this.setLink(above, below, 1);
    });
  }
}

/** A small world. `share` is the chance of costs and of one-way cells. */
export function randomWorld(roll, features, side, share) {
  const { costs, palette, exits } = randomMap(roll, side, share);
  const layout = features.includes("hexagons") ? roll.pick(HEXAGONAL) : "square";
  const world = new World({ costs, palette, layout }, features);
  for (const [place, ways] of Object.entries(exits)) {
    const [x, y] = place.split(",").map(Number);
    world.setExits(
      { x, y },
      directionsOf(layout).filter((way) => ways.includes(way)),
    );
  }
  const cells = costs.flat().length;
  if (features.includes("fences")) world.addFences(roll, roll.between(1, Math.ceil(cells * roll.pick([0.1, 0.4, 1]))));
  if (features.includes("links")) world.addLinks(roll, roll.between(1, roll.pick([2, 4, cells])));
  if (features.includes("tolls")) world.addTolls(roll, roll.between(1, Math.ceil(cells * roll.pick([0.2, 1, 4]))));
  return world;
}

export const eightWay = (diagonal, corners, straight = 1) => ({
  moves: [
    { dx: 1, dy: 0, length: straight },
    { dx: 1, dy: 1, length: diagonal },
  ],
  corners,
});

/** The four or eight steps, each with a length of its own. */
export function lopsided(roll, range = 1) {
  const steps = Object.values(COMPASS).filter(roll.pick([() => true, ([dx, dy]) => dx * dy === 0]));
  const moves = steps.map(([dx, dy]) => ({ dx, dy, range, length: roll.pick(LENGTHS) }));
  return { moves, symmetric: false, corners: roll.pick(["ignore", "cut", "block"]) };
}

/** Gives most of a piece's moves a length, and the same one to moves that share a vector. */
function stretched(roll, piece) {
  const lengths = new Map();
  const moves = piece.moves.map((move) => {
    const { dx, dy } = move;
    const key = String(piece.symmetric === false ? [dx, dy] : [dx, dy].map(Math.abs).sort());
    if (!lengths.has(key)) lengths.set(key, roll.chance(0.8) ? roll.pick(LENGTHS) : undefined);
    return { ...move, length: lengths.get(key) };
  });
  return { ...piece, moves };
}

function pieceWithLengths(roll) {
  return roll.pick([
    () => eightWay(roll.pick([1, 1.5, 2]), roll.pick(["ignore", "cut", "block"])),
    () => stretched(roll, PIECES[roll.pick(["4-way", "8-way", ...Object.keys(PIECES)])]),
    () => stretched(roll, randomPiece(roll)),
    () => lopsided(roll, roll.pick([1, 1, Infinity])),
  ])();
}

/** Any options that a world allows. `share` is the chance of each. */
export function optionsFor(roll, { map, features }, share) {
  const options = randomOptions(roll, map, share);
  if (map.layout === "square") {
    return features.includes("lengths") ? { ...options, piece: pieceWithLengths(roll) } : options;
  }
  const { size, ...others } = options;
  for (const name of ["heading", "arrive"]) if (name in others) others[name] = roll.pick(directionsOf(map.layout));
  if ("turnCost" in others && roll.chance(0.4)) others.turnCost = roll.pick(HEXAGONAL_TURN_COSTS);
  return { ...others, piece: roll.pick(HEXAGONAL_PIECES) };
}
