import assert from "node:assert/strict";
import { assertValues } from "./agree.js";
import { oracleField } from "./oracle.js";
import { walk } from "./walk.js";

/** A field has the oracle's values at every cell, and a legal route with those values to each cell in reach. */
export function assertField(problem, field, expected = oracleField(problem)) {
  const { options } = problem;
  const [first] = [options.minimize ?? "cost"].flat();
  const inReach = [];
  for (const [y, row] of expected.entries()) {
    for (const [x, values] of row.entries()) {
      const route = field.routeTo({ x, y });
      assert.equal(field.valueAt(x, y), route?.[first] ?? Infinity);
      assert.equal(route === null, values === null);
      if (route === null) continue;
      inReach.push({ x, y });
      assertValues(route, options.minimize, values);
      walk({ ...problem, to: { x, y }, options: { ...options, openEnds: true } }, route);
    }
  }
  assert.deepEqual(field.cells(), inReach);
}
