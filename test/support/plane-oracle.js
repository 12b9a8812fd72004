// The slow and obvious way to count moves on the unbounded board, and a checker of routes. It shares no code with src.
import assert from "node:assert/strict";

/**
 * Breadth-first search from (0, 0) over the square within `radius`. `moves` spells out every vector.
 * Gives a function from x and y to the fewest moves that stay in the square, or null.
 */
export function searchSquare(moves, radius) {
  const side = 2 * radius + 1;
  const cellAt = (x, y) => (y + radius) * side + x + radius;
  const fewest = new Int32Array(side * side).fill(-1);
  fewest[cellAt(0, 0)] = 0;
  const queue = [cellAt(0, 0)];
  for (const cell of queue) {
    const [x, y] = [(cell % side) - radius, Math.floor(cell / side) - radius];
    for (const { dx, dy, range = 1 } of moves) {
      for (let hops = 1; hops <= range; hops++) {
        if (Math.abs(x + dx * hops) > radius || Math.abs(y + dy * hops) > radius) break;
        const next = cellAt(x + dx * hops, y + dy * hops);
        // A cell that was reached no later than this one slides on from there itself.
        if (range === Infinity && fewest[next] >= 0 && fewest[next] <= fewest[cell]) break;
        if (fewest[next] >= 0) continue;
        fewest[next] = fewest[cell] + 1;
        queue.push(next);
      }
    }
  }
  return (x, y) => (fewest[cellAt(x, y)] < 0 ? null : fewest[cellAt(x, y)]);
}

/** Checks that each leg is a move of the piece, that no two are alike, and that they add up. */
export function walkPlane(moves, from, to, route) {
  let [x, y, count] = [BigInt(from.x), BigInt(from.y), 0n];
  for (const leg of route.legs) {
    assert(leg.times > 0n, "a leg with no moves");
    assert(
      moves.some((move) => allows(move, leg)),
      `(${leg.dx}, ${leg.dy}) is no move`,
    );
    x += leg.dx * leg.times;
    y += leg.dy * leg.times;
    count += leg.times;
  }
  assert.equal(new Set(route.legs.map(({ dx, dy }) => `${dx},${dy}`)).size, route.legs.length, "legs alike");
  assert.deepEqual([x, y, count], [BigInt(to.x), BigInt(to.y), route.moves]);
}

function allows({ dx, dy, range = 1 }, leg) {
  const hops = dx === 0 ? leg.dy / BigInt(dy) : leg.dx / BigInt(dx);
  return hops >= 1n && hops <= range && BigInt(dx) * hops === leg.dx && BigInt(dy) * hops === leg.dy;
}

/** The knight's distance in closed form. */
export function knightMoves(x, y) {
  const [short, long] = [x, y].map((value) => (value < 0n ? -value : value)).sort((a, b) => (a < b ? -1 : 1));
  if (long === 1n && short === 0n) return 3n;
  if (long === 2n && short === 2n) return 4n;
  // A move gains at most 2 along an axis and 3 along a diagonal, and always changes the colour.
  const [byAxis, byDiagonal] = [(long + 1n) / 2n, (long + short + 2n) / 3n];
  const least = byAxis > byDiagonal ? byAxis : byDiagonal;
  return least + ((least + long + short) % 2n);
}
