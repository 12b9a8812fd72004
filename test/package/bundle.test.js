import { createContext, runInContext } from "node:vm";
import { rolldown } from "rolldown";
import { expect, test } from "vitest";
import { packedIds, pgm, png, ROS, tmx } from "../support/files.js";

/** Bundles as for a browser, where a Node built-in is an unresolved import. */
async function bundle(input) {
  const onLog = (_, log) => expect.fail(log.message);
  const { output } = await (await rolldown({ input, platform: "browser", onLog })).generate({
    format: "iife",
    name: "entry",
    minify: true,
  });
  return output[0].code;
}

test("turnwise/formats and turnwise/render run with nothing but the web's globals", async () => {
  const page = createContext({ TextDecoder, TextEncoder, atob, btoa });
  runInContext(await bundle("test/package/browser-entry.js"), page);
  const tiled = (compression) =>
    tmx(
      `<layer><data encoding="base64" compression="${compression}">${packedIds([1, 2, 1, 1, 1, 1], compression)}</data></layer>`,
    );
  const image = pgm(254, 0, 254, 254, 254, 254);
  const picture = png([
    [[255], [0], [255]],
    [[255], [255], [255]],
  ]);
  for (const file of [".#.\n...", '"0","1","0"\n0,0,0', image, picture, ROS, ...["zlib", "gzip", "zstd"].map(tiled)]) {
    expect({ ...page.entry.draw(file, { "floor.pgm": image }) }).toEqual({ cost: 4, svg: "<svg", png: "PNG" });
  }
});
