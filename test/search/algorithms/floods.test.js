// `reach` takes the first flood that handles a problem, so the later ones meet few of theirs unless asked by name.

import { expect, test } from "vitest";
import { FREE } from "../../../src/model/turning.ts";
import { FLOODS_FASTEST_FIRST } from "../../../src/search/algorithms/floods.ts";
import { firstAnswer } from "../../../src/search/problem/algorithm.ts";
import { problemOf } from "../../../src/search/problem/problem.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { KeptTree } from "../../../src/search/trees/kept-tree.ts";
import { cellsOf, valueAt } from "../../../src/search/trees/tree.ts";
import { withView } from "../../../src/search/view/view.ts";
import { explained } from "../../support/agree.js";
import { randomMap, randomOptions, withStarts } from "../../support/cases.js";
import { assertField } from "../../support/field.js";
import { anyDice, holds, randomCosts } from "../../support/generate.js";
import { oracleField } from "../../support/oracle.js";
import { gridOf } from "../../support/product.js";

const NO_TREE = { handles: -1, solve: () => null };

/** The field that one flood gives, or null if it leaves the problem to the next. */
function fieldBy(algorithm, { costs, exits, from, options }) {
  const query = readQuery(gridOf(costs, exits), from, [], options);
  return withView(query, (view) => {
    const tree = firstAnswer([algorithm, NO_TREE], problemOf(query, view));
    if (tree === null) return null;
    const kept = new KeptTree(query, view, tree);
    return {
      valueAt: (x, y) => valueAt(tree, x, y),
      routeTo: ({ x, y }) => kept.routeAt(x, y, FREE, Infinity),
      cells: () => cellsOf(tree),
    };
  });
}

/** Its rows are longer than a page of the heading search. */
function wideMap(roll) {
  const palette = roll.pick([[1], [1], [1, 2, 5], [0.1, 0.7, 1.3]]);
  const costs = randomCosts(roll, roll.between(13, 36), roll.between(1, 4), roll.pick([0, 0.1, 0.3]), palette);
  return { costs, palette };
}

test.each([
  ["few options", 250, 0.08, (roll) => randomMap(roll, 6, 0.2)],
  ["many options", 300, 0.35, (roll) => randomMap(roll, 6, 0.4)],
  ["wide maps", 60, 0.1, wideMap],
])("each flood on its own agrees with the oracle at every cell, with %s", (_, cases, share, makeMap) => {
  const answered = new Set();
  holds(cases, anyDice, (roll) => {
    const map = makeMap(roll);
    const onePrice = { piece: roll.pick(["4-way", "8-way"]), turnCost: roll.pick([0.5, 3]) };
    const problem = withStarts(roll, map, roll.chance(0.1) ? onePrice : randomOptions(roll, map, share));
    if (problem === null) return;
    const expected = oracleField(problem);
    for (const [name, algorithm] of Object.entries(FLOODS_FASTEST_FIRST)) {
      explained(problem, name, () => {
        const field = fieldBy(algorithm, problem);
        if (field === null) return;
        answered.add(name);
        assertField(problem, field, expected);
      });
    }
  });
  expect(answered).toEqual(new Set(Object.keys(FLOODS_FASTEST_FIRST)));
});
