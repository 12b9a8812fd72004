import type { Terrain } from "../../model/terrain.js";
import type { Landmarks } from "./landmarks.js";

/** After this many edits, and as many calls, every landmark has been measured afresh. */
const EDITS_PER_RENEWAL = 4096;
/** With no landmark ready, searches save nothing, and this share of the usual income is all that they can spare. */
const LEAST_SHARE = 0.1;

/**
 * Decides how much work each call gives to the landmarks, so that no call stalls and a planner stays ahead of
 * `findRoute`. Searches and edits earn work, and a call may spend what it has earned. What is left is saved. Landmarks that
 * are out of use draw on the savings once the edits pause, at a pace that doubles up to one landmark a call.
 * It counts work and never time, so the same calls give the same routes.
 */
export class Upkeep {
  private readonly landmarks: Landmarks;
  /** Earned and not yet spent. It is below 0 after a step that overran. */
  private purse: number = 0;
  private savings: number;
  private pace: number = 0;
  private isWanted: boolean = false;

  constructor(landmarks: Landmarks) {
    this.landmarks = landmarks;
    this.savings = landmarks.wholeWork;
  }

  /** Call before each search, with a measure of the last one's effort. */
  keep(terrain: Terrain, effort: number): void {
    const { landmarks } = this;
    const { wholeWork, count } = landmarks;
    const edits = landmarks.follow(terrain);
    const forEdits = wholeWork * Math.min(1, edits / EDITS_PER_RENEWAL);
    this.savings = Math.min(wholeWork, this.savings + effort + forEdits);
    if (edits > 0) this.isWanted = true;
    if (!this.isWanted) return;
    const most = wholeWork / count;
    const share = Math.max(LEAST_SHARE, landmarks.ready.length / count);
    this.purse = Math.min(most, this.purse + share * (effort + (edits < Infinity ? forEdits : 0)));
    if (this.purse > 0) this.purse -= landmarks.mend(this.purse, true);
    this.pace = edits > 0 ? 0 : Math.min(most, this.savings, 2 * this.pace + 64);
    if (this.pace > 0 && landmarks.ready.length < count - 1) this.savings -= landmarks.mend(this.pace, false);
    this.isWanted = landmarks.areWorn;
  }
}
