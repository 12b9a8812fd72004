import type { Agent } from "../state/agent.js";

/** A unit ranks as if it were age² / AGEING moves nearer its goal, so in the end the oldest always goes first. */
const AGEING = 1024;
/** Keys are whole numbers, and each tier of them is this wide. */
const TIER = 2 ** 34;
/** How many units that block one another can pass a rank on. */
const MOST_BLOCKING = 8;

/**
 * Units in the order in which they choose. First come those with the right of way in a corridor, and then those bound for
 * a goal: the nearest first, since that frees the map soonest, but with age in their favour so that none starves. Last
 * come those that stepped aside, by how long ago.
 */
export function ranked(agents: readonly Agent[], tick: number): Agent[] {
  const keys = new Float64Array(agents.length);
  for (let i = 0; i < agents.length; i++) {
    let key = keyOf(agents[i], tick);
    for (let depth = 1, blocked = agents[i].blocks; blocked !== null && depth <= MOST_BLOCKING; depth++) {
      key = Math.min(key, keyOf(blocked, tick) - depth);
      blocked = blocked.blocks;
    }
    keys[i] = key * 2 ** 16 + i;
  }
  keys.sort();
  const order: Agent[] = [];
  for (let i = 0; i < keys.length; i++) order.push(agents[keys[i] - Math.floor(keys[i] / 2 ** 16) * 2 ** 16]);
  return order;
}

function keyOf(agent: Agent, tick: number): number {
  const age = Math.min(tick - agent.since, 2 ** 20);
  if (agent.precedence > 0) return TIER - agent.precedence;
  return agent.isSeekingGoal ? 2 * TIER + agent.distance - Math.floor((age * age) / AGEING) : 3 * TIER - age;
}
