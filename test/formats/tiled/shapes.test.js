import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { parseMap } from "../../../src/formats/index.ts";
import { findRoute, reach } from "../../../src/index.ts";
import { fences, sketch, tileLayer, tmj, tmx } from "../../support/files.js";
import { anyDice, holds } from "../../support/generate.js";
import { failure } from "../../support/product.js";

const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }));
const collision = (...objects) => ({ type: "objectgroup", name: "Collision", objects });
const marksOf = (map) => [sketch(map), ...fences(map)];
const cellsOf = ({ width, height }) =>
  Array.from({ length: width * height }, (_, i) => ({ x: i % width, y: Math.floor(i / width) }));
const OPEN = ".../...";

test.each([
  ["a polyline", { x: 16, polyline: points([0, 0], [0, 16], [16, 16]) }, [OPEN, "0,0 east", "1,0 south"]],
  [
    "a line that ends level with two centres",
    { x: 16, polyline: points([0, 8], [0, 24]) },
    [OPEN, "0,0 east", "0,1 east"],
  ],
  ["a line that stops short", { x: 16, polyline: points([0, 9], [0, 23]) }, [OPEN]],
  ["a line through centres", { x: 24, polyline: points([0, 0], [0, 32]) }, [OPEN, "0,0 east", "0,1 east"]],
  ["a turned line", { x: 16, rotation: 90, polyline: points([0, 0], [16, 0]) }, [OPEN, "0,0 east"]],
  ["a very long line", { y: 16, polyline: points([-1e11, 0], [16, 0]) }, [OPEN, "0,0 south"]],
  ["a thin rectangle", { x: 30, width: 4, height: 32 }, [OPEN, "1,0 east", "1,1 east"]],
  ["a rectangle of no height", { y: 16, width: 16, height: 0 }, [OPEN, "0,0 south"]],
  ["a thin ellipse", { x: 14, width: 4, height: 16, ellipse: true }, [OPEN, "0,0 east"]],
  ["a small circle between centres", { x: 10, y: 10, width: 12, height: 12, ellipse: true }, [OPEN]],
  ["a thin capsule", { y: 14, width: 32, height: 4, capsule: true }, [OPEN, "0,0 south", "1,0 south"]],
  ["a rectangle whose edges are on centres", { x: 8, y: 8, width: 16, height: 16 }, ["#../..."]],
  [
    "a polygon with a thin arm",
    { polygon: points([0, 0], [16, 0], [16, 15], [32, 16], [0, 17]) },
    ["#../...", "1,0 south"],
  ],
])("%s makes these walls and fences", (_, object, expected) => {
  const map = parseMap(tmj([collision(object)]));
  expect([...marksOf(map), ...map.warnings]).toEqual(expected);
});

function anyHeader(roll) {
  const stagger = { staggeraxis: roll.pick(["x", "y"]), staggerindex: roll.pick(["odd", "even"]) };
  const hexagon = stagger.staggeraxis === "y" ? { tilewidth: 28, tileheight: 32 } : { tilewidth: 32, tileheight: 28 };
  const shape = roll.pick([
    { orientation: "orthogonal", tilewidth: 32, tileheight: 24 },
    { orientation: "isometric", tilewidth: 32, tileheight: 16 },
    { orientation: "oblique", tilewidth: 16, tileheight: 16, skewx: 8 },
    { orientation: "staggered", tilewidth: 32, tileheight: 16, ...stagger },
    { orientation: "hexagonal", hexsidelength: 16, ...hexagon, ...stagger },
  ]);
  return { infinite: true, ...shape };
}
const anyChunk = (roll, side) => ({ x: roll.between(-4, 4), y: roll.between(-4, 4), width: side, height: side });
const layerOf = (chunk, gidAt, more) => ({
  type: "tilelayer",
  chunks: [{ ...chunk, data: cellsOf(chunk).map(gidAt) }],
  ...more,
});

test("in every orientation, a step is barred exactly where it crosses a line", () => {
  holds(100, anyDice, (roll) => {
    const [header, floor] = [anyHeader(roll), layerOf(anyChunk(roll, 9), () => 1)];
    const open = parseMap(tmj([floor], header), { walls: [] });
    const cells = cellsOf(open.grid).filter(({ x, y }) => open.grid.costAt(x, y) === 1);
    const through = open.toWorld(roll.pick(cells));
    const [x, y] = [through.x + roll.between(-9, 9) + 0.37, through.y];
    const [dx, dy] = [roll.between(-20, 20), roll.between(1, 20)];
    const line = { x, y, polyline: points([-99 * dx, -99 * dy], [99 * dx, 99 * dy]) };
    const { grid, toWorld } = parseMap(tmj([floor, collision(line)], header), { empty: "open" });
    const isLeft = (cell) => dx * (toWorld(cell).y - y) < dy * (toWorld(cell).x - x);
    for (const cell of cells) {
      const [before, after] = [open.grid, grid].map((on) => reach(on, cell, { maxCost: 1 }).cells());
      assert.deepEqual(
        after,
        before.filter((next) => isLeft(next) === isLeft(cell)),
      );
    }
  });
});

// This tile is 16 × 32, with a thin wall down the right of its lower half.
const post = (more, objects = [{ x: 15, y: 16, width: 1, height: 16 }]) => ({
  height: 3,
  tilesets: [{ firstgid: 1, tilewidth: 16, tileheight: 32, tiles: [{ id: 0, objectgroup: { objects } }], ...more }],
});
const [X, Y, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const middle = (gid, more) => tileLayer("Posts", [0, 0, 0, 0, gid, 0, 0, 0, 0], { height: 3, ...more });
const object = (more) => ({ type: "objectgroup", objects: [{ gid: 1, x: 16, y: 32, ...more }] });

test.each([
  ["stands on its cell", middle(1), {}, ["1,1 east"]],
  ["is flipped across", middle(1 + X), {}, ["0,1 east"]],
  ["is flipped down", middle(1 + Y), {}, ["1,0 east"]],
  ["is transposed", middle(1 + DIAGONAL), {}, ["2,1 south"]],
  ["is turned right", middle(1 + DIAGONAL + X), {}, ["1,1 south"]],
  ["is turned left", middle(1 + DIAGONAL + Y), {}, ["2,0 south"]],
  ["has its layer's offset", middle(1, { offsetx: -16, offsety: 16 }), {}, ["0,2 east"]],
  ["is moved off the map but for its top", middle(1 + Y, { offsety: 32 }), {}, ["1,2 east"]],
  ["has its tileset's offset", middle(1), { tileoffset: { x: -16, y: 0 } }, ["0,1 east"]],
  ["is shrunk to the grid", middle(1 + Y, { offsety: 4 }), { tilerendersize: "grid" }, ["1,1 east"]],
  ["is an object", object({}), {}, ["1,1 east"]],
  ["is a flipped object", object({ gid: 1 + X }), {}, ["0,1 east"]],
  ["is a stretched object", object({ width: 16, height: 64 }), {}, ["1,0 east", "1,1 east"]],
  ["is a turned object", object({ y: 16, rotation: 90 }), {}, ["1,1 south"]],
  ["is an object held by its top", object({ y: 16 }), { objectalignment: "topleft" }, ["1,2 east"]],
])("a tile's shape lies where it is drawn, when the tile %s", (_, layer, set, expected) => {
  const map = parseMap(tmj([layer], post(set)), { empty: "open" });
  expect(marksOf(map)).toEqual([".../.../...", ...expected]);
});

test("a large tile's shape covers other cells than its own, and its collides doesn't", () => {
  const read = (header) => sketch(parseMap(tmj([middle(1)], header), { empty: "open" }));
  expect(read(post({}, [{ width: 16, height: 32 }]))).toBe(".#./.#./...");
  const tiles = [{ id: 0, properties: { collides: true } }];
  expect(read(post({ tiles, tileoffset: { x: 16, y: 16 } }))).toBe(".../.#./...");
});

test.each([
  ["its whole picture", "", '<object y="16" width="32" height="16"/>', [".../.#./..."]],
  ["an edge of its diamond", "", '<object><polyline points="16,16 32,24"/></object>', [".../.../...", "1,0 south"]],
  [
    "an edge on its tileset's isometric grid",
    '<grid orientation="isometric" width="32" height="16"/>',
    '<object x="15" y="0" width="1" height="16"/>',
    [".../.../...", "1,1 east"],
  ],
])("an isometric tile may have %s for a shape", (_, grid, shape, expected) => {
  const body = `<tileset firstgid="9" tilewidth="32" tileheight="32">${grid}
    <tile id="0"><objectgroup>${shape}</objectgroup></tile></tileset>
    <layer><data encoding="csv">1,1,1,1,9,1,1,1,1</data></layer>`;
  const file = tmx(body, 'width="3" height="3"').replace("orthogonal", "isometric").replace('"16"', '"32"');
  expect(marksOf(parseMap(file))).toEqual(expected);
});

test.each([
  [0, "1,1 east"],
  [DIAGONAL, "1,1 southeast"],
  [2 ** 28, "1,1 southwest"],
  [X, "0,1 east"],
])("a hexagon's shape turns with the flags %d", (flags, fence) => {
  const header = { orientation: "hexagonal", tilewidth: 28, tileheight: 32, hexsidelength: 16 };
  const set = post({ tilewidth: 28 }, [{ x: 26, y: 10, width: 2, height: 12 }]);
  expect(fences(parseMap(tmj([middle(1 + flags)], { ...header, ...set }), { empty: "open" }))).toEqual([fence]);
});

test("in every orientation, tiles with shapes mark together what each marks alone", () => {
  holds(60, anyDice, (roll) => {
    const chunk = anyChunk(roll, 6);
    const polyline = roll.some(3, 3, () => ({ x: roll.between(-9, 40) + 0.3, y: roll.between(-9, 40) + 0.1 }));
    const header = { ...anyHeader(roll), ...post({}, [{ polyline }]) };
    const chosen = roll.some(4, 4, () => roll.between(0, 35));
    const read = (list) =>
      fences(parseMap(tmj([layerOf(chunk, (_, i) => +list.includes(i))], header), { empty: "open" }));
    assert.deepEqual(new Set(read(chosen)), new Set(chosen.flatMap((one) => read([one]))));
  });
});

test.each([
  [{ offsetx: 7 }, ".#./..."],
  [{ offsetx: 8 }, "..#/..."],
  [{ offsetx: -9, offsety: 20 }, ".../#.."],
  [{ offsety: -16 }, OPEN],
])("a layer's offset of %j moves its tiles to the nearest cell", (offset, expected) => {
  const walls = tileLayer("Collision", [1, 0, 0, 0, 0, 0], offset);
  const map = parseMap(tmj([{ type: "group", offsetx: 16, layers: [walls] }]));
  expect([sketch(map), map.warnings]).toEqual([expected, []]);
});

test("in every orientation, an offset moves a tile to the cell that it is drawn over", () => {
  holds(150, anyDice, (roll) => {
    const [header, chunk, at] = [anyHeader(roll), anyChunk(roll, 14), { x: roll.between(6, 7), y: roll.between(6, 7) }];
    const [x, y] = [roll.between(-20, 20) + 0.3, roll.between(-20, 20) + 0.1];
    const wall = (more) => layerOf(chunk, (cell) => +(cell.x === at.x && cell.y === at.y), more);
    const [bare, still, moved] = [[], [1], [1]].map((walls, i) =>
      parseMap(tmj([wall(i === 2 ? { offsetx: x, offsety: y } : {})], header), { walls }),
    );
    const wallsOf = ({ grid }) => cellsOf(grid).filter(({ x, y }) => grid.costAt(x, y) > bare.grid.costAt(x, y));
    const shift = { isometric: [y + x / 2, y - x / 2], oblique: [x - y / 2, y] }[header.orientation] ?? [x, y];
    const centre = still.toWorld(wallsOf(still)[0]);
    assert.deepEqual(wallsOf(moved), [still.toCell({ x: centre.x + shift[0], y: centre.y + shift[1] })]);
  });
});

test("an infinite map grows to hold the tiles that an offset moves out of its chunks", () => {
  const layer = layerOf({ x: 0, y: 0, width: 3, height: 1 }, ({ x }) => [1, 2, 0][x], { offsetx: 48 });
  expect(sketch(parseMap(tmj([layer], { infinite: true }), { walls: [2], empty: "open" }))).toBe("....#");
});

test("a staggered map is the square grid of its diamonds, with walls outside it", () => {
  const header = { orientation: "staggered", tilewidth: 32, tileheight: 16 };
  const map = parseMap(tmj([tileLayer("Ground", [1, 1, 1, 1, 1, 2])], header));
  expect([sketch(map), map.warnings]).toEqual(["##.#/#..#/..##", []]);
  const [from, to] = points([16, 8], [80, 8]).map(map.toCell);
  expect([from, findRoute(map.grid, from, to).distance, map.cellSize]).toEqual([{ x: 0, y: 2 }, 4, Math.hypot(16, 8)]);
});

test("each tile of a staggered map is the cell of its own diamond", () => {
  holds(100, anyDice, (roll) => {
    const chunk = { ...anyChunk(roll, roll.between(1, 5)), height: roll.between(1, 5) };
    const [staggeraxis, staggerindex] = [roll.pick(["x", "y"]), roll.pick(["odd", "even"])];
    const header = {
      orientation: "staggered",
      tilewidth: 32,
      tileheight: 16,
      staggeraxis,
      staggerindex,
      infinite: true,
    };
    const costs = Object.fromEntries(cellsOf(chunk).map((_, i) => [i + 1, i + 1]));
    const { grid, toCell, toWorld } = parseMap(tmj([layerOf(chunk, (_, i) => i + 1)], header), { walls: [], costs });
    for (const [i, cell] of cellsOf(chunk).entries()) {
      const [column, row] = [chunk.x + cell.x, chunk.y + cell.y];
      const shifted = +(Math.abs((staggeraxis === "y" ? row : column) % 2) === +(staggerindex === "odd"));
      const [x, y] =
        staggeraxis === "y" ? [32 * column + 16 * shifted, 8 * row] : [16 * column, 16 * row + 8 * shifted];
      const found = toCell({ x: x + 16 + roll.between(-7, 7), y: y + 8 + roll.between(-4, 4) });
      assert.deepEqual([grid.costAt(found.x, found.y), toWorld(found)], [i + 1, { x: x + 16, y: y + 8 }]);
    }
    assert.equal(cellsOf(grid).filter(({ x, y }) => grid.costAt(x, y) < Infinity).length, chunk.width * chunk.height);
  });
});

test("shapes past the limits are refused", () => {
  expect(failure(() => parseMap(tmj([collision({ width: 1e300, height: 1 })])))).toMatch(/^TOO_LARGE.*2\^40/);
  const wide = tileLayer("Posts", Array(600).fill(1), { width: 600, height: 1 });
  const header = { ...post({}, [{ y: 16, width: 9600, height: 16 }]), width: 600, height: 1 };
  expect(failure(() => parseMap(tmj([wide], header)))).toMatch(/^TOO_LARGE.*512 cells/);
});
