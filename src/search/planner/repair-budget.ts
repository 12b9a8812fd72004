import type { Terrain } from "../../model/terrain.js";
import type { Landmarks } from "./landmarks.js";

/** After this many edits a landmark is worth measuring afresh, even while more edits come. */
const MANY_EDITS = 512;
/** This many edits add the work of measuring every landmark to the reserve. */
const EDITS_PER_WHOLE = 1024;
/** No call takes on more than this share of that work. */
const MOST_AT_ONCE = 1 / 64;
const FIRST_PACE = 64;
/** The least work of a call with no edit before it, while a landmark is out of use. So all come back, even with no reserve. */
const LEAST_IN_PAUSE = 64;
/** The work allowed for each time that a search read the landmarks. It is less than the read saved. */
const WORK_PER_READ = 0.75;
/** With no landmark ready there are no reads, and a call is allowed this share of the usual work. */
const SHARE_WITHOUT_READS = 0.25;

/**
 * Decides how much repair each call does, so that no call stalls and a planner stays ahead of `findRoute`. While edits
 * keep coming, a call does only as much work as the landmarks have saved the searches. Once edits pause, it also draws
 * on a reserve, at a pace that doubles with each call. It counts work and never time, so the same calls give the same routes.
 */
export class RepairBudget {
  private readonly landmarks: Landmarks;
  /** Work that is allowed and not yet done. It is below 0 after a step that overran. */
  private allowance: number = 0;
  private reserve: number;
  private pace: number = 0;
  /** A moving average of the work allowed for one search's reads. */
  private usualCredit: number = 0;
  private hasWorkLeft: boolean = false;

  constructor(landmarks: Landmarks) {
    this.landmarks = landmarks;
    this.reserve = landmarks.wholeWork;
  }

  /** Call before each search, with the number of times that the last one read the landmarks. */
  spend(terrain: Terrain, reads: number): void {
    const { landmarks } = this;
    const { wholeWork } = landmarks;
    const anyReady = landmarks.ready.length > 0;
    const credit = anyReady ? WORK_PER_READ * reads : SHARE_WITHOUT_READS * this.usualCredit;
    if (anyReady) this.usualCredit += (credit - this.usualCredit) / 64;
    const edits = landmarks.follow(terrain);
    this.reserve = Math.min(2 * wholeWork, this.reserve + credit + (wholeWork * edits) / EDITS_PER_WHOLE);
    if (edits === 0 && !this.hasWorkLeft) return;
    const most = Math.max(FIRST_PACE, wholeWork * MOST_AT_ONCE);
    // A stale landmark slows searches less than one that is out of use, so it gets less work.
    const allowed = landmarks.someAreOutOfUse ? credit : credit / 4;
    const least = edits === 0 && (landmarks.someAreOutOfUse || !anyReady) ? LEAST_IN_PAUSE : 0;
    this.allowance = Math.min(most, this.allowance + Math.max(allowed, least));
    if (this.allowance > 0) this.allowance -= landmarks.repair(this.allowance, edits > 0 ? MANY_EDITS : 1);
    this.pace = edits > 0 ? 0 : Math.min(most, this.reserve, 2 * this.pace + FIRST_PACE);
    if (this.pace > 0 && (landmarks.someAreOutOfUse || landmarks.staleEdits >= MANY_EDITS)) {
      this.reserve -= landmarks.repair(this.pace, MANY_EDITS);
    }
    this.hasWorkLeft = landmarks.ready.length < landmarks.count || landmarks.staleEdits > 0;
  }
}
