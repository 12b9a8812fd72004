import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";

test("turnwise/connectors is at most 10 kB minified and gzipped, and needs no package and no global", async () => {
  const onLog = (_, log) => expect.fail(log.message);
  const build = await rolldown({ input: "dist/connectors/index.js", platform: "browser", onLog });
  const [{ code, moduleIds }] = (await build.generate({ format: "iife", name: "entry", minify: true })).output;
  expect(gzipSync(code).length).toBeLessThanOrEqual(10_000);
  expect(moduleIds.filter((id) => !/dist[\\/](connectors|model|queues)[\\/]|^\0/.test(id))).toEqual([]);
  const use = "entry.svgPath(new entry.Diagram().route([{ from: { x: 0, y: 0 }, to: { x: 5, y: 0 } }])[0])";
  expect(runInNewContext(`${code};${use}`)).toBe("M0 0 L5 0");
});
