import { lengthen } from "../../../queues/grow.js";
import { linksFrom } from "../../../search/view/hops.js";
import type { Ways } from "../routing/ways.js";
import type { Agent } from "../state/agent.js";
import { BY_LINK } from "../state/reservations.js";
import type { World } from "../state/world.js";
import { type Bands, OUTSIDE, PLACES, TICK_PRICE, UNREACHED } from "./bands.js";

/** A key is an option's score, then four random bits that break ties, then its index. */
export const SCORE_SHIFT: number = 10;
export const INDEX_MASK: number = 63;
/** No option scores this much. */
export const WORST: number = 2 ** 20;
/** Only a plan's first move may come later than this tick, which keeps the options few where turning round is slow. */
const LAST_TICK = 3;
/** The links of a cell that are tried besides the route's own. */
const MOST_LINKS = 2;
/** The price of a step out of the band, with a guess at the way back, and that of a link out of it, which may lead anywhere. */
const STRAY_STEP = 3 * TICK_PRICE;
const STRAY_LINK = 8 * TICK_PRICE;

/**
 * Each unit's options: the plans that it could follow from here, one for each sequence of cells, best first.
 * An option's score is the price of its ticks, plus the band's value where it ends.
 */
export class Options {
  /** The most options that a unit has. Unit `id` has the rows from `id * most`. */
  readonly most: number;
  counts: Uint8Array = new Uint8Array(0);
  /** In rising order. The other arrays are by index. */
  keys: Int32Array = new Int32Array(0);
  codes: Int32Array = new Int32Array(0);
  /** The cell after each tick. */
  cells: Int32Array = new Int32Array(0);
  /** For each unit, the score of the plan that it has. */
  scores: Int32Array = new Int32Array(0);
  private readonly world: World;
  private readonly bands: Bands;
  private readonly ways: Ways;
  private readonly horizon: number;
  // The listing in progress.
  private readonly path = new Int32Array(8);
  private agent!: Agent;
  private count: number = 0;
  private salt: number = 0;
  private isSeekingGoal: boolean = false;
  /** Whether any step might be one that the unit may not take. */
  private isWary: boolean = false;

  constructor(world: World, bands: Bands, ways: Ways) {
    this.world = world;
    this.bands = bands;
    this.ways = ways;
    this.horizon = world.reservations.horizon;
    // Steps alone give up to 9, 17, 24 and 33 options, for horizons of 1, 3, 4 and 5. Those by links get what is left.
    this.most = 12 + 8 * this.horizon;
  }

  reserve(units: number): void {
    this.counts = lengthen(this.counts, units);
    this.scores = lengthen(this.scores, units);
    this.keys = lengthen(this.keys, units * this.most);
    this.codes = lengthen(this.codes, units * this.most);
    this.cells = lengthen(this.cells, units * this.most * this.horizon);
  }

  /**
   * Without listing, makes a unit's first option the one that follows its band's values down, which is a best one. Most
   * units need no other. Returns false where that would take a link or a gate.
   */
  descend({ id, cell, heading }: Agent, start: number): boolean {
    const { horizon, cells } = this;
    const { values, next, prices } = this.bands;
    const { rules, gates } = this.world;
    const { headings, offsets } = rules;
    let at = cell;
    let place = start;
    let facing = heading;
    let code = 0;
    for (let tick = 0; tick < horizon; tick++) {
      const row = (id * PLACES + place) * headings;
      const value = values[row + facing];
      if (value > 0 && (code === 0 || tick < LAST_TICK)) {
        // The way on is the heading nearest to its own in which the step and the turns add up to the value.
        let way = -1;
        for (let i = 0; i < headings && way < 0; i++) {
          const each = rules.turned(facing, i & 1 ? (i + 1) >> 1 : 0 - (i >> 1));
          const there = next[row + each];
          const rest = there === OUTSIDE ? UNREACHED : values[(id * PLACES + there) * headings + each];
          if (TICK_PRICE * rules.turnTicksBetween(facing, each) + prices[row + each] + rest === value) way = each;
        }
        if (way < 0 || (gates.size > 0 && gates.has(at + offsets[way]))) return false;
        const turns = rules.turnTicksBetween(facing, way);
        for (const end = Math.min(horizon, tick + turns); tick < end; tick++)
          cells[id * this.most * horizon + tick] = at;
        if (tick === horizon) break;
        if (code === 0 || tick < LAST_TICK) {
          at += offsets[way];
          place = next[row + way];
          facing = way;
          code |= (way + 1) << (4 * tick);
        }
      }
      cells[id * this.most * horizon + tick] = at;
    }
    this.codes[id * this.most] = code;
    return true;
  }

  list(agent: Agent, place: number, salt: number): void {
    const { rules, gates } = this.world;
    this.agent = agent;
    this.count = 0;
    this.salt = salt | 1;
    this.isSeekingGoal = agent.isSeekingGoal;
    this.isWary = rules.terrain.oneWayCells > 0 || gates.size > 0;
    // A plan that is no longer among the options gives way to any that is.
    this.scores[agent.id] = WORST;
    this.extend(0, agent.cell, place, agent.heading, 0, 0, -1);
    this.counts[agent.id] = this.count;
  }

  /**
   * Lists the plans that begin with `path` up to this tick, at a price of `spent`. Outside the band, that includes a guess
   * at the value. `arrival` is the price up to a goal that the path has reached, or -1.
   */
  private extend(
    tick: number,
    cell: number,
    place: number,
    facing: number,
    spent: number,
    code: number,
    arrival: number,
  ): void {
    const { horizon, path, agent } = this;
    const { values, next, prices } = this.bands;
    const { rules, steps } = this.world;
    const { headings, offsets } = rules;
    const row = (agent.id * PLACES + place) * headings;
    const isAtTarget = cell === agent.target;
    const arrived = arrival < 0 && isAtTarget && this.isSeekingGoal ? spent : arrival;
    const here = place === OUTSIDE ? 0 : values[row + facing];
    let score = spent + here;
    for (let heading = 0; tick < horizon && place !== OUTSIDE && heading < headings; heading++) {
      if (rules.turnTicksBetween(facing, heading) <= horizon - tick)
        score = Math.min(score, spent + values[row + heading]);
    }
    for (let later = tick; later < horizon; later++) {
      path[later] = cell;
      if (!isAtTarget) score += TICK_PRICE + horizon - 1 - later;
    }
    // Past its goal a unit may well have a new one, so what it does there counts for little.
    this.add(code, arrived < 0 ? score : arrived + ((score - arrived) >> 4));
    const lastTick = code === 0 ? horizon : Math.min(horizon, LAST_TICK);
    if (tick >= lastTick) return;
    if (rules.terrain.links !== null) this.extendByLinks(tick, cell, place, facing, spent, code, arrived, lastTick);
    for (let heading = 0, legal = steps.leaving[cell]; heading < headings; heading++) {
      const first = tick + rules.turnTicksBetween(facing, heading);
      if (((legal >> heading) & 1) === 0 || first >= lastTick) continue;
      const to = cell + offsets[heading];
      let there = place === OUTSIDE ? OUTSIDE : next[row + heading];
      if (there !== OUTSIDE && values[(agent.id * PLACES + there) * headings] === UNREACHED) there = OUTSIDE;
      if (this.isWary && !this.mayMove(cell, to, there)) continue;
      let price = spent + (there === OUTSIDE ? here + STRAY_STEP : prices[row + heading]);
      for (let when = tick; when < lastTick; when++) {
        path[when] = to;
        if (when >= first)
          this.extend(when + 1, to, there, heading, price, code | ((heading + 1) << (4 * when)), arrived);
        path[when] = cell;
        // An early wait costs a little more than a late one, so a unit moves as soon as it can.
        if (!isAtTarget) price += TICK_PRICE + horizon - 1 - when;
      }
    }
  }

  private extendByLinks(
    tick: number,
    cell: number,
    place: number,
    facing: number,
    spent: number,
    code: number,
    arrival: number,
    lastTick: number,
  ): void {
    const { path, bands, agent } = this;
    const links = linksFrom(this.world.rules.terrain, cell);
    if (links.length === 0) return;
    const onRoute = place === OUTSIDE ? OUTSIDE : bands.linked[agent.id * PLACES + place];
    const routed = onRoute === OUTSIDE ? [] : [bands.cellAt(agent.id, onRoute)];
    for (const to of new Set([...routed, ...links.slice(0, MOST_LINKS).map((link) => link.to)])) {
      const there = to === routed[0] ? onRoute : OUTSIDE;
      if (to === cell || !this.mayMove(cell, to, there)) continue;
      const here = there === OUTSIDE && place !== OUTSIDE ? bands.valueAt(agent.id, place, facing) : 0;
      const price = spent + (there === OUTSIDE ? here + STRAY_LINK : TICK_PRICE);
      for (let when = tick; when < lastTick; when++) {
        path[when] = to;
        this.extend(
          when + 1,
          to,
          there,
          facing,
          price + (when - tick) * (TICK_PRICE + 1),
          code | (BY_LINK << (4 * when)),
          arrival,
        );
        path[when] = cell;
      }
    }
  }

  /** From a place in its band a unit can reach its target. From any other cell it must be able to come back. */
  private mayMove(from: number, to: number, place: number): boolean {
    const gate = this.world.gates.get(to);
    if (gate?.mouth === from && gate.admits !== this.agent) return false;
    return place !== OUTSIDE || this.ways.mayUndo(from, to);
  }

  private add(code: number, score: number): void {
    if (this.count === this.most) return;
    const { keys, cells, path, horizon } = this;
    const { id } = this.agent;
    const { codes, plans, shift } = this.world.reservations;
    const base = id * this.most;
    const index = this.count++;
    this.codes[base + index] = code;
    for (let tick = 0; tick < horizon; tick++) cells[(base + index) * horizon + tick] = path[tick];
    if (code === codes[id] && path[horizon - 1] === plans[(id << shift) + horizon]) this.scores[id] = score;
    const key = (score << SCORE_SHIFT) | ((Math.imul(code + 1, this.salt) >>> 28) << 6) | index;
    let at = base + index;
    for (; at > base && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
    keys[at] = key;
  }
}
