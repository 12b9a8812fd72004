import type { Algorithm } from "../../problem/algorithm.js";
import type { Problem } from "../../problem/problem.js";
import type { Tree } from "../../trees/tree.js";
import { landing } from "../../view/hops.js";
import { Label, Labels } from "../labels.js";
import { nodeIndexOf } from "../node-index.js";
import { moveSearch } from "./move-search.js";

const { Cell, Hop, Moves, Parent, Words } = Label;

/**
 * The fewest moves to everywhere, for the problems that the move search handles: breadth first, with one label for each
 * cell and a whole move to a label. As there, a slide ends at a cell that took no more moves than its own.
 */
export const moveFlood: Algorithm<Tree> = { handles: moveSearch.handles, solve: floodMoves };

function floodMoves(problem: Problem): Tree {
  const { view, movement, starts, cutOff } = problem;
  const { open } = view;
  const { hops } = movement;
  const index = nodeIndexOf(view.terrain);
  const labels = new Labels();
  const ends: number[] = [];
  const add = (cell: number, parent: number, hop: number, moves: number): void => {
    const label = labels.add(index.byteLength);
    const { words } = labels;
    words[label + Cell] = cell;
    words[label + Parent] = parent;
    words[label + Hop] = hop;
    words[label + Moves] = moves;
    index[cell] = label;
    ends.push(label);
  };
  for (const cell of new Set(starts.map(({ x, y }) => view.cellAt(x, y)))) add(cell, 0, -1, 0);
  for (let label: number = Words; label < labels.end && labels.words[label + Moves] < cutOff; label += Words) {
    const home = labels.words[label + Cell];
    const moves = labels.words[label + Moves] + 1;
    const { x, y } = view.pointOf(home);
    for (let which = 0; which < hops.length; which++) {
      const hop = hops[which];
      for (let count = 0; count < hop.range; count++) {
        const at = landing(view, x + count * hop.dx, y + count * hop.dy, hop);
        if (at < 0 || open[at] === 0) break;
        const known = labels.vouchedFor(index[at], at);
        if (known === 0) add(at, label, which, moves);
        else if (labels.words[known + Moves] < moves) break;
      }
    }
  }
  return labels.treeOf(problem, ends);
}
