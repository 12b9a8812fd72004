// The rules of a tick, written out plainly. A map is that of rules.js, and a stop is { x, y, heading }.
import { directionsOf, neighbour, sidesOf } from "./geometry.js";
import { rulesOf } from "./rules.js";

export const isSameCell = (a, b) => a.x === b.x && a.y === b.y;

export function tickRulesOf(map, { piece, turnTicks = 0 } = {}) {
  const { layout = "square" } = map;
  const rules = rulesOf({ ...map, from: [], options: { piece } });
  const headings = piece === "8-way" ? directionsOf(layout) : sidesOf(layout);

  /** Each stop that may follow this one, with what the tick costs. A unit that a wall landed on may leave it. */
  function successors({ x, y, heading }) {
    const next = [{ x, y, heading, cost: 0 }];
    for (const way of turnTicks === 0 ? headings : [heading]) {
      const to = neighbour(layout, x, y, way);
      const cost = rules.hopCost(x, y, rules.hopBetween({ x, y }, to), true);
      if (cost < Infinity) next.push({ ...to, heading: way, cost });
    }
    for (const { to, cost } of rules.linksFrom(x, y, true)) next.push({ x: to.x, y: to.y, heading, cost });
    for (const side of turnTicks === 0 ? [] : [1, -1]) {
      next.push({ x, y, heading: headings.at((headings.indexOf(heading) + side) % headings.length), cost: 1 });
    }
    return next;
  }

  /** Whether two units collide in a tick. Each is [before, after]. */
  function collide([a, nextA], [b, nextB]) {
    if (isSameCell(nextA, nextB) || (isSameCell(a, nextB) && isSameCell(b, nextA))) return true;
    const isDiagonal = (p, q) => layout === "square" && Math.abs(p.x - q.x) === 1 && Math.abs(p.y - q.y) === 1;
    const sameMiddle = a.x + nextA.x === b.x + nextB.x && a.y + nextA.y === b.y + nextB.y;
    return isDiagonal(a, nextA) && isDiagonal(b, nextB) && sameMiddle;
  }

  const mayFollow = (stop, next) =>
    successors(stop).some((each) => isSameCell(each, next) && each.heading === next.heading);

  /** Throws unless every unit's [before, after] is legal, and no two collide. */
  function checkTick(moves) {
    for (const [i, move] of moves.entries()) {
      if (!mayFollow(...move)) throw new Error(`Unit ${i} makes an illegal move: ${JSON.stringify(move)}`);
    }
    const near = new Map();
    for (const move of moves) {
      const [a, b] = move;
      for (const key of new Set([`${b.x},${b.y}`, `middle ${a.x + b.x},${a.y + b.y}`])) {
        const other = near.get(key)?.find((each) => collide(each, move));
        if (other) throw new Error(`Two units collide: ${JSON.stringify([other, move])}`);
        near.set(key, [...(near.get(key) ?? []), move]);
      }
    }
  }

  return { headings, isOpen: rules.isOpen, successors, collide, mayFollow, checkTick };
}
