import type { Problem } from "../problem.js";
import { nodeIndexOf } from "../tables/node-index.js";
import { type Flood, Label, Labels } from "./labels.js";

const { Cell, Hop, Moves, Parent, Words } = Label;

/**
 * The fewest moves to everywhere, for the problems that the move search handles: breadth first, with one label for each
 * cell and a whole move to a label. As there, a slide stops at a cell that took no more moves than its own.
 */
export function floodMoves({ terrain, movement, turning, starts, cutOff }: Problem): Flood {
  const { open, costs, width, height } = terrain;
  const { hops } = movement;
  const index = nodeIndexOf(terrain);
  const labels = new Labels();
  const ends: number[] = [];
  const add = (cell: number, parent: number, hop: number, cost: number, moves: number): void => {
    const label = labels.add(index.byteLength);
    const { words } = labels;
    labels.costs[label >> 1] = cost;
    words[label + Cell] = cell;
    words[label + Parent] = parent;
    words[label + Hop] = hop;
    words[label + Moves] = moves;
    index[cell] = label;
    ends.push(label);
  };
  for (const cell of new Set(starts.map(({ x, y }) => terrain.cellAt(x, y)))) add(cell, 0, -1, 0, 0);
  for (let label: number = Words; label < labels.end && labels.words[label + Moves] < cutOff; label += Words) {
    const home = labels.words[label + Cell];
    const last = labels.words[label + Hop];
    const facing = last < 0 ? turning.heading : hops[last].direction;
    const moves = labels.words[label + Moves] + 1;
    const { x, y } = terrain.pointOf(home);
    for (let which = 0; which < hops.length; which++) {
      const hop = hops[which];
      let cost = labels.costs[label >> 1] + turning.price(facing, hop.direction);
      for (let at = home, toX = x, toY = y, count = 0; count < hop.range; count++) {
        toX += hop.dx;
        toY += hop.dy;
        if (toX < 0 || toY < 0 || toX >= width || toY >= height || !terrain.letsLeave(at, hop)) break;
        at = terrain.cellAt(toX, toY);
        const known = labels.vouchedFor(index[at], at);
        if (open[at] === 0 || (known !== 0 && labels.words[known + Moves] < moves)) break;
        cost += hop.length * (costs === null ? 1 : costs[at]);
        if (known === 0) add(at, label, which, cost, moves);
      }
    }
  }
  return { labels, ends };
}
