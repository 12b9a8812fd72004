import { COST_TOLERANCE } from "../../../model/limits.js";
import type { Path } from "../../../model/route.js";
import { FREE } from "../../../model/turning.js";
import type { Course } from "../../problem/course.js";
import { Need } from "../../problem/needs.js";
import type { Problem } from "../../problem/problem.js";
import { CostTree } from "../../trees/cost-tree.js";
import { Footprint } from "../../trees/footprint.js";
import type { Travel, Tree } from "../../trees/tree.js";
import { BY_LINK, type Crossings } from "./crossings.js";
import { type Ancestry, retrace } from "./retrace.js";
import { PAGE, type States } from "./states.js";
import { weightOfTurn } from "./weights.js";

/** What a flood by headings keeps. */
export function treeOfStates(problem: Problem, course: Course, states: States): Tree {
  const { view, needs } = problem;
  const { slots, bestHops, used } = states;
  // A page may span two rows, so all its cells count.
  const cells = (): number[] => used.flatMap((page) => Array.from({ length: PAGE }, (_, i) => page * PAGE + i));
  const footprint = Footprint.around(view, used.length * PAGE, () => cells().filter((cell) => cell < view.open.length));
  const forEach = (visit: (place: number, slot: number, cell: number) => void): void => {
    for (let index = 0; index < used.length; index++) {
      for (let cell = used[index] * PAGE, slot = (index + 1) * PAGE, end = slot + PAGE; slot < end; cell++, slot++) {
        if (Math.abs(slots[2 * slot]) < Infinity) visit(footprint.placeOfCell(cell), slot, cell);
      }
    }
  };
  const byFacing =
    Need.FewestTurns | Need.FewestMoves | Need.SecondMeasure | Need.TurnPrice | Need.TurnRules | Need.Runs;
  if (needs & (byFacing | Need.OpenEnds)) return new StateTree(problem, course, states, footprint, forEach);
  const tree = new CostTree(course, footprint, false);
  const count = course.hops.length;
  forEach((place, slot, cell) => {
    tree.costs[place] = slots[2 * slot];
    tree.hops[place] = (bestHops[slot] + 1) % (count + 1);
    const hop = bestHops[slot];
    const crossing =
      hop === count || states.via[slot * count + hop] === BY_LINK ? states.crossings?.get(cell, hop) : undefined;
    if (crossing === undefined) return;
    tree.links.set(place, crossing.link);
    tree.hops[place] = 1;
  });
  return tree;
}

/** Each place has a few choices of its last hop. Forward that is the best alone. In reverse it is all, for any facing. */
class StateTree implements Tree, Ancestry {
  readonly footprint: Footprint;
  readonly via: Uint8Array;
  readonly lengths: Int32Array | null;
  readonly crossings: Crossings | null;
  private readonly travel: Travel;
  private readonly choices: number;
  /** At `choices * place + choice`, its measures. In reverse a choice is a hop, or one past them at an origin. */
  private readonly firsts: Float64Array;
  private readonly seconds: Float64Array | null;
  /** Forward, the hop of each place's choice. */
  private readonly bestHops: Uint8Array | null;
  /** In reverse, at `choices * (facing + 1) + choice`, what the turn on the spot adds to each measure. */
  private readonly firstTurns: Float64Array;
  private readonly secondTurns: Float64Array;

  constructor(
    { view, measures, turning }: Problem,
    course: Course,
    states: States,
    footprint: Footprint,
    forEach: (visit: (place: number, slot: number, cell: number) => void) => void,
  ) {
    const { hops, way, origins, originFacing } = course;
    const count = hops.length;
    const choices = way > 0 ? 1 : count + 1;
    this.footprint = footprint;
    this.travel = { hops, way };
    this.choices = choices;
    this.crossings = states.crossings;
    this.via = new Uint8Array(footprint.size * count);
    this.lengths = states.lengths && new Int32Array(footprint.size * count);
    this.firsts = new Float64Array(footprint.size * choices).fill(Infinity);
    // Through a link, a unit could go straight on for ever and never add a turn. The cost, which falls, then parts ties.
    const partsTies = measures.length > 1 || (measures[0] === "turns" && view.links !== null);
    this.seconds = way < 0 && partsTies ? new Float64Array(this.firsts.length) : null;
    this.bestHops = way > 0 ? new Uint8Array(footprint.size) : null;
    [this.firstTurns, this.secondTurns] = [measures[0], measures[1] ?? "cost"].map((measure) =>
      new Float64Array(9 * choices).map((_, i) =>
        weightOfTurn(turning, measure, Math.floor(i / choices) + FREE, hops[i % choices]?.direction ?? originFacing),
      ),
    );
    for (const { x, y } of way < 0 ? origins : []) {
      this.firsts[footprint.placeOf(x, y) * choices + count] = course.costAt(view.cellAt(x, y));
    }
    forEach((place, slot, cell) => this.copy(states, place, slot, cell));
  }

  valueAt(place: number, facing: number): number {
    if (this.bestHops !== null) return this.firsts[place];
    const choice = this.choose(place, facing);
    return this.firsts[this.choices * place + choice] + this.firstTurns[this.choices * (facing + 1) + choice];
  }

  hopAt(place: number, facing: number): number {
    const choice = this.choose(place, facing);
    return choice < this.travel.hops.length ? choice : -1;
  }

  pathAt(x: number, y: number, facing: number, firstMove?: boolean): Path {
    const { footprint } = this;
    const last = this.choose(footprint.placeOf(x, y), facing);
    return retrace(this.travel, this, (x, y) => footprint.placeOf(x, y), { x, y }, last, firstMove);
  }

  private copy(states: States, place: number, slot: number, cell: number): void {
    const { via, lengths, firsts, seconds, bestHops, choices } = this;
    const count = this.travel.hops.length;
    const linksAlone = bestHops === null ? this.crossings?.get(cell, count) : undefined;
    if (linksAlone !== undefined) {
      firsts[place * choices + count] = linksAlone.first;
      if (seconds !== null) seconds[place * choices + count] = linksAlone.second;
    }
    for (let known = states.marks[2 * slot + 1] & ~(1 << count); known !== 0; known &= known - 1) {
      const hop = 31 - Math.clz32(known & -known);
      const state = slot * count + hop;
      via[place * count + hop] = states.via[state];
      if (lengths !== null) lengths[place * count + hop] = (states.lengths as Int32Array)[state];
      if (bestHops === null) firsts[place * choices + hop] = states.values[state];
      if (seconds !== null) seconds[place * choices + hop] = states.seconds[state];
    }
    if (bestHops === null) return;
    firsts[place] = states.slots[2 * slot];
    bestHops[place] = states.bestHops[slot];
  }

  /** Among ties an origin's own choice comes first, so that a unit which has arrived stays. */
  private choose(place: number, facing: number): number {
    const { firsts, seconds, firstTurns, secondTurns, choices } = this;
    if (this.bestHops !== null) return this.bestHops[place];
    const at = choices * place;
    const turns = choices * (facing + 1);
    let best = choices - 1;
    let least = Infinity;
    for (let choice = choices - 1; choice >= 0; choice--) {
      const first = firsts[at + choice] + firstTurns[turns + choice];
      if (first >= least) continue;
      least = first;
      best = choice;
    }
    if (seconds === null) return best;
    for (let choice = choices - 1; choice >= 0; choice--) {
      if (firsts[at + choice] + firstTurns[turns + choice] > least * (1 + COST_TOLERANCE)) continue;
      if (seconds[at + choice] + secondTurns[turns + choice] < seconds[at + best] + secondTurns[turns + best])
        best = choice;
    }
    return best;
  }
}
