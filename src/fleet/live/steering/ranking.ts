import { type Agent, NONE } from "../state/agent.js";

/** A unit ranks as if it were age² / AGEING moves nearer its goal, so in the end the oldest always goes first. */
const AGEING = 1024;
/** Keys are whole numbers, and each tier of them is this wide. */
const TIER = 2 ** 33;

/**
 * Units in the order in which they choose:
 * 1. those with the right of way in a corridor;
 * 2. those that were trapped in a pocket, the latest first;
 * 3. those on their way to a goal, the nearest first since that frees the map soonest, but with age in their favour;
 * 4. those that have stepped aside, by how long ago.
 */
export function ranked(agents: readonly Agent[], tick: number): Agent[] {
  const keys = new Float64Array(agents.length);
  for (let i = 0; i < agents.length; i++) keys[i] = keyOf(agents[i], tick) * 2 ** 16 + i;
  keys.sort();
  const order: Agent[] = [];
  for (let i = 0; i < keys.length; i++) order.push(agents[keys[i] - Math.floor(keys[i] / 2 ** 16) * 2 ** 16]);
  return order;
}

function keyOf(agent: Agent, tick: number): number {
  const age = Math.min(tick - agent.since, 2 ** 20);
  if (agent.precedence > 0) return TIER - agent.precedence;
  if (agent.trappedAt !== NONE) return 2 * TIER - agent.trappedAt;
  const isOnItsWay = agent.isDue && agent.home === agent.goal && !agent.hasGathered;
  return isOnItsWay ? 3 * TIER + agent.distance - Math.floor((age * age) / AGEING) : 4 * TIER - age;
}
