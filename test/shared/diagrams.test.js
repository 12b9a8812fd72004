import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { optimum } from "../support/diagram-oracle.js";
import { overlaps, walkLine } from "../support/diagram-walk.js";
import { cli } from "../support/product.js";
import { dataPath, readData } from "../support/shared-data.js";

test.each(readdirSync(dataPath("diagrams")))("every edge of %s gets its best line, and none overlap", async (name) => {
  const { nodes, edges } = JSON.parse(readData(`diagrams/${name}`));
  const boxes = nodes.map((node) => ({ ...node, group: node.type === "group" }));
  const connect = async (...flags) => {
    const { status, out } = await cli(["connect", dataPath(`diagrams/${name}`), "--json", ...flags]);
    expect(status).toBe(0);
    return JSON.parse(out);
  };
  const [exact, spaced] = [await connect("--spacing", "0"), await connect()];
  edges.forEach(({ id, fromNode, fromSide, toNode, toSide }, i) => {
    const link = { from: { box: fromNode, side: fromSide }, to: { box: toNode, side: toSide } };
    const best = optimum(boxes, link);
    walkLine(boxes, link, exact[i], best.margin);
    expect(exact[i].distance + 50 * exact[i].turns).toBeCloseTo(best.cost, 6);
    walkLine(boxes, link, spaced[i], 0, true);
    expect(spaced[i].id).toBe(id);
    expect([exact[i].turns, exact[i].turns - 2]).toContain(spaced[i].turns);
  });
  expect(overlaps(spaced)).toEqual([]);
});
