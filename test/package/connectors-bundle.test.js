import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { bundle, bundleScript } from "../support/bundle.js";

test("a bundle of turnwise/connectors needs no package and no global", async () => {
  const { modules } = await bundle('export * from "./connectors/index.js";');
  expect(modules).toContain("connectors/diagram.ts");
  expect(modules.filter((name) => !/^(connectors|model|queues)\//.test(name))).toEqual([]);
  const { code } = await bundleScript("dist/connectors/index.js");
  const use = "entry.svgPath(new entry.Diagram().route([{ from: { x: 0, y: 0 }, to: { x: 5, y: 0 } }])[0])";
  expect(runInNewContext(`${code};${use}`)).toBe("M0 0 L5 0");
});

test("only a bundle that reads canvas files holds the Markdown parser", async () => {
  const holdsIt = async (name) =>
    (await bundle(`export { ${name} } from "./formats/index.js";`)).modules.some((file) => file.includes("markdown"));
  expect([await holdsIt("parseMap"), await holdsIt("parseCanvas")]).toEqual([false, true]);
});
