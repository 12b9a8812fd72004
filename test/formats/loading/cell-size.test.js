import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";

const ros = "image: a.pgm\nresolution: 0.025\norigin: [3, 4, 1.2]\nnegate: 0\nfree_thresh: 0.2";
const tiled = (orientation) => ({
  orientation,
  width: 2,
  height: 1,
  tilewidth: 32,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: "all", tilecount: 1 }],
  layers: [{ type: "tilelayer", name: "collision", width: 2, height: 1, data: [1, 0] }],
});

test.each([
  ["text", "S.G", 1],
  ["a matrix", [[0, 1]], 1],
  ["a picture", "P2 2 1 255 254 0", 1],
  ["a ROS map at an angle", ros, 0.025],
  ["oblong tiles", tiled("orthogonal"), 32],
  ["isometric tiles", tiled("isometric"), 16],
])("the cellSize of %s is the distance between two centres in a row", (_, data, expected) => {
  const { cellSize, toWorld } = parseMap(data, { files: { "a.pgm": "P2 2 1 255 254 0" } });
  const [a, b] = [0, 1].map((x) => toWorld({ x, y: 0 }));
  expect([cellSize, Math.hypot(b.x - a.x, b.y - a.y)]).toEqual([expected, expect.closeTo(expected, 8)]);
});
