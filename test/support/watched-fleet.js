// A fleet whose every tick is checked against the plain rules and the manual's promises.
import assert from "node:assert/strict";
import { Fleet } from "../../src/fleet/index.ts";
import { costsOfText } from "./generate.js";
import { isSameCell, tickRulesOf } from "./ticks.js";
import { World } from "./worlds.js";

const stopOf = ({ x, y, heading }) => ({ x, y, heading });

export class WatchedFleet {
  constructor(world, options = {}) {
    this.world = world;
    this.options = options;
    this.fleet = new Fleet(world.grid, options);
    this.due = new Set();
  }

  static fromText(rows, options) {
    return new WatchedFleet(new World({ costs: costsOfText(rows) }), options);
  }

  /** The map as it is now. */
  get rules() {
    return tickRulesOf(this.world.map, this.options);
  }

  add(from, goal, heading) {
    const unit = this.fleet.add(from, heading);
    if (goal) this.send(unit, goal);
    return unit;
  }

  send(unit, goal) {
    this.fleet.send(unit, goal);
    if (goal === null) this.due.delete(unit);
    else this.due.add(unit);
  }

  step() {
    const { fleet, due } = this;
    const { units, tick } = fleet;
    const before = units.map(stopOf);
    const arrived = fleet.step();
    this.rules.checkTick(units.map((unit, i) => [before[i], stopOf(unit)]));
    const hasArrived = (unit, i) => due.has(unit) && [before[i], unit].some((stop) => isSameCell(stop, unit.goal));
    const indexes = (some) => some.map((unit) => units.indexOf(unit)).sort();
    assert.deepEqual(indexes(arrived), indexes(units.filter(hasArrived)), "arrivals");
    assert.equal(fleet.tick, tick + 1);
    for (const unit of arrived) due.delete(unit);
    for (const [i, unit] of units.entries()) {
      assert.equal(fleet.unitAt(unit), unit);
      if (unit.held) assert.deepEqual(stopOf(unit), before[i], "a held unit stays put");
      if (unit.state === "arrived") assert.ok(isSameCell(unit, unit.goal));
      if (unit.state === "idle") assert.equal(unit.goal, null);
    }
    return arrived;
  }

  get isMoving() {
    return this.fleet.units.some(({ state }) => state === "moving");
  }

  /** Steps until no unit is moving, and checks that all then stand still. Gives the ticks, or Infinity past the most. */
  settle(mostTicks) {
    let ticks = 0;
    do this.step();
    while (++ticks < mostTicks && this.isMoving);
    if (this.isMoving) return Infinity;
    const rest = () => this.fleet.units.map((unit) => ({ ...stopOf(unit), state: unit.state }));
    const before = rest();
    for (let more = 0; more < 6; more++) {
      this.step();
      assert.deepEqual(rest(), before, "once no unit is moving, all stand still");
    }
    return ticks;
  }
}

/** The cells that a lone unit could reach from a point, as "x,y", without entering one that `isShut`. */
export function reachable(rules, from, isShut = () => false) {
  const seen = new Map([[`${from.x},${from.y}`, from]]);
  for (const cell of seen.values()) {
    for (const next of rules.headings.flatMap((heading) => rules.successors({ ...cell, heading }))) {
      if (!isShut(next) && !seen.has(`${next.x},${next.y}`)) seen.set(`${next.x},${next.y}`, next);
    }
  }
  return new Set(seen.keys());
}
