import { type Agent, NONE } from "../state/agent.js";
import type { World } from "../state/world.js";

/** A larger part of the map is not looked through. */
const MOST_CELLS = 512;

/**
 * A pocket is a part of the map that is full of units, and has no way out but through one cell. A unit on that cell
 * can't push its way in, whatever its rank. So the units that are bound out of the pocket go before all others.
 */
export function letOutOfPocket(world: World, agent: Agent, entrance: number): void {
  const { marks, held } = world;
  const cells = [entrance];
  marks.clear();
  marks.set(agent.cell, 0);
  marks.set(entrance, 1);
  for (let at = 0; at < cells.length; at++) {
    if (at === MOST_CELLS || world.occupant(cells[at]) === undefined) return;
    for (const next of world.neighbours(cells[at])) {
      // It can't push a held unit, nor the owner of its own home.
      const isKept = next === agent.home && world.occupant(next)?.home === next;
      if (marks.has(next) || held[next] === 1 || isKept) continue;
      marks.set(next, 1);
      cells.push(next);
    }
  }
  for (const cell of cells) {
    const inside = world.occupant(cell) as Agent;
    if (marks.get(inside.target) !== 1) inside.trappedAt = world.tick;
  }
}

/** A unit that was trapped keeps its rank until it is moving freely, and is out of any corridor. */
export function noteEscape(world: World, agent: Agent): void {
  if (agent.trappedAt !== NONE && agent.stall === 0 && world.neighbours(agent.cell).length > 2) agent.trappedAt = NONE;
}
