import { expect, test } from "vitest";
import { parseCanvas, parseMap } from "../../../src/formats/index.ts";
import { ROS, sketch, tileLayer, tmj } from "../../support/files.js";
import { failure } from "../../support/product.js";

const latin1 = (text) => Buffer.from(text, "latin1");

test.each([
  [/a Git LFS pointer/, `version https://git-lfs.github.com/spec/v1\noid sha256:${"4d".repeat(32)}\nsize 12345\n`],
  [/a git-annex pointer/, "/annex/objects/SHA256E-s12--4d.pgm\n"],
  [/server's error message/, "404: Not Found"],
  [/server's error message/, "429 Too Many Requests\n"],
  [/a web page/, "\n\n<!DOCTYPE html>\n<html lang=en><meta charset=utf-8><br>"],
])("%s is named wherever it stands in for a file", (cause, content) => {
  const files = { "floor.pgm": content, "land.tsx": content };
  const tiled = tmj([tileLayer("Ground", [1, 1, 1, 1, 1, 1])], { tilesets: [{ firstgid: 1, source: "land.tsx" }] });
  for (const [data, options] of [[content], [content, { walls: "#" }], [ROS, { files }], [tiled, { files }]]) {
    expect(failure(() => parseMap(data, options))).toMatch(cause);
  }
  expect(failure(() => parseCanvas(content))).toMatch(cause);
});

test.each([
  [/YAML, but no ROS map/, "amcl:\n  ros__parameters:\n    alpha1: 0.2\n\n    topics:\n      - scan\n"],
  [/YAML, but no ROS map/, "# robots\nagents:\n- start: [0, 0]\n  goal: [2, 1]\n"],
  [/YAML, but no ROS map/, "services:\n  web:\n    image: nginx\n"],
  [/lines of words, such as "The maps"/, "The maps\n\nEach was drawn by a script.\nSee the licence first.\n"],
  [/MovingAI scenarios/, "version 1\n0\tarena.map\t49\t49\t1\t11\t1\t12\t1.0\n"],
  [/Line 2 begins a merge conflict/, "..#\n<<<<<<< HEAD\n#..\n=======\n.#.\n>>>>>>> other\n"],
  [/a row for each cell.*line 1 names the columns "x" and "y"/, "x,y,wall\n0,0,0\n1,0,1\n0,1,0\n1,1,0\n"],
  [/a row for each cell.*line 3 names the columns "Col" and "Row"/, "Size\n2,1\nRow,Col,Kind\n0,0,sand\n0,1,rock\n"],
  [/JSON with the keys "message", "status"/, '{"message":"Not Found","status":"404"}'],
  [/a JSON list of objects/, '[\n{"x":0,"y":0,"wall":true}\n]'],
  [/has "Map" for "type"/, tmj([], { type: "Map" })],
  [/an empty JSON object/, "{}"],
  [/XML that begins with "svg"/, '<svg width="3" height="2"/>'],
  [/a template. Open the map/, "<template><object/></template>"],
  [/lists Tiled maps/, '{"maps":[],"type":"world"}'],
  [/JSON Canvas/, '{"nodes":[],"edges":[]}'],
  [/a PDF/, "%PDF-1.7\n"],
  [/a NumPy array/, latin1("\x93NUMPY\x01\x00")],
  [/The JSON is not valid: Unexpected token/, "// level 1\n[[0,1],\n[1,0]]"],
  [/The JSON is not valid: .*position 12/, '{"layers":1,}'],
  [/The JSON is not valid: Unexpected token/, `/* level 1 */ ${tmj([])}`],
  [/The JSON is not valid: .*position 2/, "{ width: 3, height: 2 }"],
  // These are faulty maps, and are told so.
  [/Line 3 has 4 cells/, "abcde\nfghij\nklmn\npqrst"],
  [/Nothing explains "rock"/, "rock,sand\nsand,grass\nsand,sand\ngrass,rock"],
  [/Line 2 has 2 cells/, "rock,rock,sand\n3,2\nsand,sand,rock\nrock,sand,sand\nrock,sand,sand"],
])("a file is refused with %s", (cause, file) => {
  expect(failure(() => parseMap(file))).toMatch(new RegExp(`^BAD_MAP: .*${cause.source}`));
});

test("a matrix may have columns called x and y", () => {
  expect(sketch(parseMap("x,y,z\n0,1,0\n0,1,1"))).toBe(".#./.##");
  expect(sketch(parseMap("x,y,z\n0,1,0\n1,1,1", { header: true }))).toBe(".#./###");
  expect(sketch(parseMap("V,W,X,Y\n0,0,0,1\n0,0,1,1"))).toBe("...#/..##");
});

test.each([
  ["line 1, column 2", "S\x95G\n...", { walls: "•" }],
  ["line 1, column 1", "\xdb\xdb\xdb\xb0\xdb\n.....", { walls: "█" }],
  ["line 2, column 3", "0,1,0\n0,1,\xd7\n0,0,0\n0,0,0", { walls: ["×"] }],
  ["line 1, column 2", "sand,for\xeat,sand\nsand,for\xeat,sand", { walls: ["forêt"] }],
  ["(1, 0)", '[["a","\xe9"]]', { walls: ["é"] }],
  ["line 5, column 2", "type octile\nheight 1\nwidth 2\nmap\n.\x95", { walls: "•" }],
  ["line 2, column 2", "+--+--+\n|\xb7    |\n+--+--+", {}],
])("a cell at %s that isn't UTF-8 is refused (%#)", (place, file, options) => {
  const message = `BAD_MAP: The character at ${place} is not UTF-8. Save the file as UTF-8.`;
  expect(failure(() => parseMap(latin1(file), options))).toBe(message);
});

test("a title that isn't UTF-8 does no harm, and UTF-16 needs its mark", () => {
  for (const rows of [".#.\n...", "0,1,0\n0,0,0"])
    expect(sketch(parseMap(latin1(`Caf\xe9 maze\n${rows}`)))).toBe(".#./...");
  expect(failure(() => parseMap(Buffer.from(".#.\n...", "utf16le")))).toMatch(/zero bytes.*save it as UTF-8/);
  const node = { id: "a", text: "Caf\xe9", x: 0, y: 0, width: 1, height: 1 };
  expect(parseCanvas(latin1(JSON.stringify({ nodes: [node] }))).warnings).toEqual([expect.stringMatching(/UTF-8/)]);
});
