import { expect, test } from "vitest";
import { planFleet } from "../../src/fleet/index.ts";
import { gridOf } from "../support/product.js";
import { readPlanJobs } from "../support/shared-data.js";
import { checkPlan } from "../support/timed-oracle.js";

const jobs = readPlanJobs();

function checkedPlan({ costs, trips }, options) {
  const plan = planFleet(gridOf(costs), trips, { ...options, timeLimit: Infinity });
  checkPlan({ costs }, options, trips, plan);
  return plan;
}

test.each(jobs)("$name: the plan keeps the rules, has the known bound, and beats LaCAM's first by a tenth", (job) => {
  const { lowerBound, totalTicks } = checkedPlan(job, {});
  expect(lowerBound).toBe(job.lowerBound);
  expect(totalTicks).toBeLessThan(0.9 * job.lacamFirst);
});

test.each(jobs)("$name: there is a plan where turns take time", (job) => {
  expect(checkedPlan(job, { turnTicks: 1 }).lowerBound).toBeGreaterThan(job.lowerBound);
});
