import type { Rect } from "../rect.js";
import type { Crowd, Node } from "./crowd.js";
import type { Spot } from "./label.js";
import type { Slider } from "./slider.js";

/** A crowd without one label, while that looks for a place. Most meet no other, so it is taken out only when it must be. */
export class Neighbours {
  /** Whether another label has been in its way. */
  areMet: boolean = false;
  private readonly crowd: Crowd<Spot>;
  private readonly slack: number;
  /** The label's leaf, while that is in the crowd. */
  private own: Node<Spot> | undefined;

  constructor(crowd: Crowd<Spot>, own: Node<Spot> | undefined, slack: number) {
    this.crowd = crowd;
    this.own = own;
    this.slack = slack;
  }

  push(slider: Slider): void {
    if (!this.areMet && !this.meet(slider.inside(), 0)) return;
    this.leave();
    this.crowd.push(slider);
  }

  /** Whether another label overlaps a rectangle. */
  meet(rect: Rect, slack: number = this.slack): boolean {
    const isMet = this.crowd.overlapping(rect, slack, 2).some((other) => other !== this.own?.item);
    this.areMet ||= isMet;
    return isMet;
  }

  /** Ends the search with the label at a spot, and gives its leaf. */
  rejoin(spot: Spot): Node<Spot> {
    const { own } = this;
    if (own?.item?.x === spot.x && own.item.y === spot.y) return own;
    this.leave();
    return this.crowd.add(spot);
  }

  private leave(): void {
    if (this.own) this.crowd.remove(this.own);
    this.own = undefined;
  }
}
