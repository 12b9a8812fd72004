import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { bundleScript } from "../support/bundle.js";

test("a bundle of turnwise/connectors needs no package and no global", async () => {
  const { code, moduleIds } = await bundleScript("dist/connectors/index.js");
  expect(moduleIds.filter((id) => !/dist[\\/](connectors|model|queues)[\\/]|^\0/.test(id))).toEqual([]);
  const use = "entry.svgPath(new entry.Diagram().route([{ from: { x: 0, y: 0 }, to: { x: 5, y: 0 } }])[0])";
  expect(runInNewContext(`${code};${use}`)).toBe("M0 0 L5 0");
});
