import { expect, test } from "vitest";
import { Grid } from "../../../src/index.ts";
import { COMPASS } from "../../../src/model/direction.ts";
import { jumpRulesOf } from "../../../src/search/algorithms/jump-search/rules.ts";
import { readQuery } from "../../../src/search/problem/query.ts";
import { legalSteps } from "../../../src/search/view/hops.ts";

test.each(["4-way", "8-way", "8-way-cut", "king"])(
  "among walls alone, %s prunes just what the general rule does",
  (piece) => {
    for (let signature = 0; signature < 256; signature++) {
      const grid = new Grid(3, 3);
      for (const [d, { dx, dy }] of COMPASS.entries())
        if (((signature >> d) & 1) === 0) grid.setCost(1 + dx, 1 + dy, Infinity);
      const { terrain, movement } = readQuery(grid, { x: 1, y: 1 }, [], { piece });
      const [rules, row, centre] = [jumpRulesOf(movement, Math.SQRT2), new Uint16Array(8), terrain.cellAt(1, 1)];
      rules.fillRow(terrain, centre, row);
      const arrivals = [...row.keys()].filter((d) => (legalSteps(terrain, movement, centre) >> (d ^ 4)) & 1);
      const stepsOf = (rows, at) => arrivals.map((d) => rows[at + d] & 255);
      expect(stepsOf(rules.fixedRows, 8 * signature), `signature ${signature}`).toEqual(stepsOf(row, 0));
    }
  },
);
