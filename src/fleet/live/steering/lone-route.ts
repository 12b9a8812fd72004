import type { Step } from "../../../model/steps.js";
import type { Ways } from "../routing/ways.js";
import type { Agent } from "../state/agent.js";
import type { World } from "../state/world.js";

/** A unit that is alone in its fleet follows a best route exactly. A band's prices are rounded, and would not. */
export class LoneRoute {
  private readonly world: World;
  /** What is left of the route, last first. */
  private readonly steps: Step[];

  /** The unit's target must be within reach. */
  constructor(world: World, ways: Ways, { cell, heading, target }: Agent) {
    const { rules } = world;
    const turnCost = (degrees: number): number => Math.round((degrees * rules.headings) / 360);
    const options = rules.turnTicks === 0 ? {} : { turnCost, heading: rules.directionOf(heading) };
    this.world = world;
    this.steps = ways.find(cell, target, options)?.steps().slice(1).reverse() ?? [];
  }

  move(agent: Agent): void {
    const { rules, reservations } = this.world;
    const { x, y, heading } = this.steps[this.steps.length - 1];
    const wanted = heading === undefined ? agent.heading : rules.readHeading(heading, "A heading");
    if (rules.turnTicksBetween(agent.heading, wanted) > 0) {
      agent.heading = rules.turnedToward(agent.heading, wanted);
      return;
    }
    this.steps.pop();
    agent.cell = rules.terrain.cellOfGrid(x, y);
    agent.heading = wanted;
    reservations.leave(agent.id);
    reservations.enter(agent.id, agent.cell);
  }
}
