import { createContext, runInContext } from "node:vm";
import { expect, test } from "vitest";
import { bundleScript } from "../support/bundle.js";
import { packedIds, pgm, png, ROS, tmx } from "../support/files.js";

test("turnwise/formats and turnwise/render run with nothing but the web's globals", async () => {
  const page = createContext({ TextDecoder, TextEncoder, atob, btoa });
  runInContext((await bundleScript("test/package/browser-entry.js")).code, page);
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
