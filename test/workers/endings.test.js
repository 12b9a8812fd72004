import { getEventListeners } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { Grid } from "../../src/index.ts";
import { Pool } from "../../src/workers/index.ts";
import { longSearch } from "../support/long-search.js";
import { threads } from "../support/threads.js";

vi.mock("node:worker_threads", () => import("../support/threads.js"));

const at = (x, y) => ({ x, y });
const reasonOf = (promise) => promise.then(expect.unreachable, (reason) => reason);
const tasksOf = (worker) => worker.orders.filter(({ task }) => task).length;
const begun = (count) =>
  vi.waitUntil(() => threads.started.reduce((sum, worker) => sum + tasksOf(worker), 0) >= count, 60_000);

function setUp(workers = 1) {
  const { grid, options } = longSearch(Grid);
  const pool = new Pool(grid, { workers });
  onTestFinished(() => pool.close());
  return {
    pool,
    long: (signal) => reasonOf(pool.reach(at(0, 0), { ...options, signal })),
    /** The cost of a step, just after an edit has set it to this. */
    step(cost, signal, row = 0) {
      if (cost !== undefined) grid.setCost(1, row, cost);
      return pool.findRoute(at(0, row), at(1, row), { signal }).then((route) => route.cost);
    },
  };
}

test("a call whose signal has aborted rejects with its reason, and starts no worker", async () => {
  expect(await reasonOf(setUp().step(2, AbortSignal.abort("late")))).toBe("late");
  expect(threads.started).toEqual([]);
});

test("an aborted call that waits ends no worker, and later calls see the edit before it", async () => {
  const { step } = setUp();
  const controller = new AbortController();
  const calls = [step(2), reasonOf(step(3, controller.signal)), step()];
  controller.abort("stop");
  expect(await Promise.all(calls)).toEqual([2, "stop", 3]);
  expect(threads.started.map(tasksOf)).toEqual([2]);
});

test("an abort ends a running search, and the next worker has the grid of each call that waited", async () => {
  const { long, step } = setUp();
  await step(7);
  await step(8, undefined, 5);
  const controller = new AbortController();
  const calls = [long(controller.signal), step(), step(2), step(undefined, undefined, 5), step(4, undefined, 5)];
  await begun(3);
  controller.abort("stop");
  expect(await Promise.race([calls[0], threads.started[0].exited])).toBe("stop");
  await threads.started[0].exited;
  expect(await Promise.all(calls)).toEqual(["stop", 7, 2, 8, 4]);
});

test("a long search holds up no other worker", async () => {
  const { long, step } = setUp(2);
  long();
  expect(await Promise.all([step(2), step(3), step(4)])).toEqual([2, 3, 4]);
  expect(threads.started).toHaveLength(2);
});

test("calls that share a signal have one listener, and its abort begins none of them", async () => {
  const { long, step } = setUp(2);
  const controller = new AbortController();
  const calls = Array.from({ length: 30 }, () => long(controller.signal));
  expect(getEventListeners(controller.signal, "abort")).toHaveLength(1);
  await begun(2);
  controller.abort("stop");
  expect(new Set(await Promise.all(calls))).toEqual(new Set(["stop"]));
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  expect(threads.started.map(tasksOf)).toEqual([1, 1]);
  expect(await step(2)).toBe(2);
});

test("an answered call leaves no listener, so a later abort harms nothing", async () => {
  const { step } = setUp();
  const controller = new AbortController();
  await step(2, controller.signal);
  expect(getEventListeners(controller.signal, "abort")).toEqual([]);
  const later = step(3);
  controller.abort();
  expect([await later, threads.started.length]).toEqual([3, 1]);
});

test("a worker that is killed rejects only its own call", async () => {
  const { long, step } = setUp();
  const { signal } = new AbortController();
  const [doomed, ...others] = [long(signal), step(2), step(3)];
  await begun(1);
  threads.started[0].terminate();
  expect((await doomed).message).toBe("A worker of the pool died during this call. It exited with code 1.");
  expect([await Promise.all(others), getEventListeners(signal, "abort")]).toEqual([[2, 3], []]);
});

test("what a worker throws is the cause", async () => {
  threads.scripts = [
    `const { parentPort } = require("node:worker_threads");
    parentPort.postMessage({ content: "ready", instances: [] });
    parentPort.on("message", () => { throw new RangeError("No room."); });`,
  ];
  const { step } = setUp();
  const [error, cost] = await Promise.all([reasonOf(step(2)), step()]);
  expect([error.cause, cost]).toEqual([new RangeError("No room."), 2]);
});

test("a worker that dies while idle is replaced", async () => {
  const { step } = setUp();
  await step(2);
  await threads.started[0].terminate();
  expect(await step()).toBe(2);
});

test("where no worker can start, calls reject after one try of each, and a later call tries again", async () => {
  threads.scripts = Array(2).fill('throw new Error("No such script.")');
  const { step } = setUp(2);
  const errors = await Promise.all([2, 3, 4, 5].map((cost) => reasonOf(step(cost))));
  expect(errors.map(({ message }) => message)).toEqual(
    Array(4).fill("A worker of the pool couldn't start. No such script."),
  );
  expect(threads.started).toHaveLength(2);
  expect(await step()).toBe(5);
});

test("where one worker can't start, the other takes all the calls", async () => {
  threads.scripts = ["process.exit(3)"];
  const { step } = setUp(2);
  expect(await Promise.all([step(2), step(3), step(4)])).toEqual([2, 3, 4]);
  expect(threads.started).toHaveLength(2);
});

test("close rejects running, waiting and later calls, and resolves once the workers have ended", async () => {
  const { pool, long, step } = setUp(2);
  const { signal } = new AbortController();
  const calls = [long(), long(signal), reasonOf(step(2, signal))];
  await begun(2);
  await Promise.all([pool.close(), pool.close()]);
  expect(threads.started.map(({ threadId }) => threadId)).toEqual([-1, -1]);
  const reasons = await Promise.all([...calls, reasonOf(step(3))]);
  expect(reasons.map(String)).toEqual(Array(4).fill("AbortError: The pool is closed."));
  expect([getEventListeners(signal, "abort"), threads.started.length]).toEqual([[], 2]);
});

test("close ends a worker that is still starting", async () => {
  const { pool, step } = setUp();
  const call = reasonOf(step(2));
  await pool.close();
  expect([(await call).name, threads.started[0].threadId]).toEqual(["AbortError", -1]);
});
