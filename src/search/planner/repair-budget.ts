import type { Terrain } from "../../model/terrain.js";
import type { Landmarks } from "./landmarks.js";

/** This many edits wear a landmark badly. */
const MANY_EDITS = 512;
/** This many add the work of measuring every landmark to the savings. */
const EDITS_PER_WHOLE = 1024;
/** No call takes on more than this share of that work. */
const MOST_AT_ONCE = 1 / 64;
const FIRST_PACE = 64;
/** Savings can run out while searches earn nothing. This much for each call still brings lost landmarks back. */
const LEAST_IN_PAUSE = 64;
/** The work that a search earns for each reading of its guide. It is less than the guide has saved it. */
const WORK_PER_READING = 0.75;
/** With no landmark ready a search saves nothing, and earns only this share of the usual. */
const UNGUIDED_SHARE = 0.25;

/**
 * Decides how much work each call gives to the landmarks, so that no call stalls and a planner stays ahead of
 * `findRoute`. While edits keep coming, a call spends only what searches have earned. Once they pause, landmarks that are
 * out of use or badly worn draw on savings, at a pace that doubles.
 * It counts work and never time, so the same calls give the same routes.
 */
export class RepairBudget {
  private readonly landmarks: Landmarks;
  /** Work that is earned and not yet spent. It is below 0 after a step that overran. */
  private purse: number = 0;
  private savings: number;
  private pace: number = 0;
  private usualIncome: number = 0;
  private isWanted: boolean = false;

  constructor(landmarks: Landmarks) {
    this.landmarks = landmarks;
    this.savings = landmarks.wholeWork;
  }

  /** Call before each search, with the readings of the last one's guides. */
  keep(terrain: Terrain, readings: number): void {
    const { landmarks } = this;
    const { wholeWork } = landmarks;
    const isGuided = landmarks.ready.length > 0;
    const income = isGuided ? WORK_PER_READING * readings : UNGUIDED_SHARE * this.usualIncome;
    if (isGuided) this.usualIncome += (income - this.usualIncome) / 64;
    const edits = landmarks.follow(terrain);
    this.savings = Math.min(2 * wholeWork, this.savings + income + (wholeWork * edits) / EDITS_PER_WHOLE);
    if (edits === 0 && !this.isWanted) return;
    const most = Math.max(FIRST_PACE, wholeWork * MOST_AT_ONCE);
    // Wear does less harm than a lost landmark, so it is given less.
    const earned = landmarks.areHurt ? income : income / 4;
    const least = edits === 0 && (landmarks.areHurt || !isGuided) ? LEAST_IN_PAUSE : 0;
    this.purse = Math.min(most, this.purse + Math.max(earned, least));
    if (this.purse > 0) this.purse -= landmarks.mend(this.purse, edits > 0 ? MANY_EDITS : 1);
    this.pace = edits > 0 ? 0 : Math.min(most, this.savings, 2 * this.pace + FIRST_PACE);
    if (this.pace > 0 && (landmarks.areHurt || landmarks.wear >= MANY_EDITS)) {
      this.savings -= landmarks.mend(this.pace, MANY_EDITS);
    }
    this.isWanted = landmarks.ready.length < landmarks.count || landmarks.wear > 0;
  }
}
