import { parseXml } from "@rgrove/parse-xml";
import { decode } from "fast-png";
import { describe, expect, test } from "vitest";
import { findRoute, flowTo, Grid, reach } from "../../src/index.ts";
import { renderPng, renderSvg } from "../../src/render/index.ts";
import { COLOUR, DEAR, HEAT } from "../../src/render/shapes/palette.ts";
import { drawMap } from "../../src/render/terminal/map.ts";

const HEXAGONS = ["odd-r", "even-r", "odd-q", "even-q"];
const MARGIN = 14;
const at = (x, y) => ({ x, y });
const text = (scene, screen) => drawMap(scene, { columns: 80, rows: 24, colour: false, ...screen });

/** The angle of a direction, in degrees clockwise from east. */
function angleOf(layout, direction) {
  if (layout === "square") return { east: 0, south: 90, west: 180, north: 270 }[direction];
  return layout.endsWith("r")
    ? { east: 0, southeast: 60, southwest: 120, west: 180, northwest: 240, northeast: 300 }[direction]
    : { southeast: 30, south: 90, southwest: 150, northwest: 210, north: 270, northeast: 330 }[direction];
}

/** The colour at a cell's centre, or `distance` cells from it at an angle. */
function coloursOf(scene, size = 60) {
  const { layout, width: columns } = scene.grid;
  const { width, data } = decode(renderPng(scene, { cellSize: size }));
  const pitch = Math.round((size * Math.sqrt(3)) / 2);
  const shift = (line) => (line % 2 === (layout.startsWith("odd") ? 1 : 0) ? 1 : 0.5);
  const [across, centreOf] = {
    e: [columns * size, (x, y) => [(x + 0.5) * size, (y + 0.5) * size]],
    r: [(columns + 0.5) * size, (x, y) => [(x + shift(y)) * size, (y + 2 / 3) * pitch]],
    q: [(columns + 1 / 3) * pitch, (x, y) => [(x + 2 / 3) * pitch, (y + shift(x)) * size]],
  }[layout.at(-1)];
  const left = (width - Math.ceil(across)) >> 1;
  return (x, y, degrees = 0, distance = 0) => {
    const [[cx, cy], angle] = [centreOf(x, y), (degrees * Math.PI) / 180];
    const column = Math.floor(left + cx + distance * size * Math.cos(angle));
    const first = 3 * (Math.floor(MARGIN + cy + distance * size * Math.sin(angle)) * width + column);
    return (data[first] << 16) | (data[first + 1] << 8) | data[first + 2];
  };
}

const sidesOf = (layout) =>
  layout === "square" ? ["north", "east", "south", "west"] : new Grid(1, 1, { layout }).exitsAt(0, 0);

describe.each(HEXAGONS)("in the layout %s", (layout) => {
  const costAt = (x, y) => [1, Infinity, 9][(x + 2 * y + x * y) % 3];
  const colourOf = { 1: COLOUR.floor, Infinity: COLOUR.wall, 9: DEAR.at(-1).colour };

  test.each([60, 12, 7, 4])("every cell of %d pixels has its own ground", (size) => {
    const side = size === 12 ? 50 : 6;
    const colour = coloursOf({ grid: Grid.from(side, side, costAt, { layout }) }, size);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) expect(colour(x, y)).toBe(colourOf[costAt(x, y)]);
    }
  });

  test.each([
    [3, 60],
    [46, 19],
  ])("a wall is a hexagon on a map %d cells wide", (side, size) => {
    const grid = Grid.from(side, side, (x, y) => (x === 1 && y === 1 ? Infinity : 1), { layout });
    const colour = coloursOf({ grid }, size);
    for (const angle of sidesOf(layout).map((side) => angleOf(layout, side))) {
      expect([colour(1, 1, angle, 0.42), colour(1, 1, angle + 30, 0.48)]).toEqual([COLOUR.wall, COLOUR.wall]);
      expect(colour(1, 1, angle, 0.64)).toBe(COLOUR.floor);
    }
  });

  test("a route, an exit and a flow's arrow each point at the right neighbour", () => {
    for (const side of sidesOf(layout)) {
      const grid = new Grid(5, 5, { layout });
      grid.setExits(2, 2, [side]);
      const field = reach(grid, at(2, 2), { maxCost: 1 });
      const goal = field.cells().find(({ x, y }) => field.valueAt(x, y) === 1);
      const angle = angleOf(layout, side);
      expect(coloursOf({ grid, route: field.routeTo(goal) })(2, 2, angle, 0.5)).toBe(COLOUR.route);
      const bare = coloursOf({ grid });
      const marked = sidesOf(layout).filter((way) => bare(2, 2, angleOf(layout, way), 0.39) !== COLOUR.floor);
      expect(marked).toEqual([side]);
      const flow = coloursOf({ grid, flow: flowTo(grid, goal, { maxCost: 1 }) });
      const inked = [0, 30, 90, 330].filter((turn) => flow(2, 2, angle + turn, 0.27) !== HEAT.at(-1).colour);
      expect(inked).toEqual([0]);
    }
  });

  test("a straight run has no ring, though its columns and rows zigzag", () => {
    const grid = new Grid(6, 6, { layout });
    const field = reach(grid, at(0, 0), { heading: "southeast", maxTurns: 0, maxCost: 4 });
    const route = field.routeTo(field.cells().find(({ x, y }) => field.valueAt(x, y) === 4));
    const colour = coloursOf({ grid, route });
    const inner = route.cells().slice(1, -1);
    expect(inner.map(({ x, y }) => colour(x, y))).toEqual(Array(3).fill(COLOUR.route));
  });

  test("points are checked against the grid's own columns and rows", () => {
    const grid = new Grid(3, 3, { layout });
    for (const goal of [at(3, 0), at(0, 3)]) expect(() => renderSvg({ grid, goals: [goal] })).toThrow(/outside/);
  });

  test.each([0.3, 1, 2, 3, 30])("a whole scene at %d pixels a cell is valid SVG and PNG", (cellSize) => {
    const grid = new Grid(9, 7, { layout });
    grid.setCost(4, 4, 3);
    grid.setFence(0, 0, "northwest", true);
    grid.setLink(at(1, 1), at(7, 5), 0);
    const flow = flowTo(grid, at(8, 6));
    const scene = { grid, flow, route: flow.routeFrom(at(0, 0)) };
    const svg = renderSvg(scene, { cellSize });
    expect(svg.replace(/base64,[^"]*/g, "")).not.toMatch(/NaN|Infinity|undefined/);
    expect(Number(parseXml(svg).root.attributes.width)).toBe(decode(renderPng(scene, { cellSize })).width);
  });
});

describe.each(["square", ...HEXAGONS])("a fence in the layout %s", (layout) => {
  const fenced = (colour, x, y) =>
    sidesOf(layout).filter((side) =>
      [0.47, 0.5, 0.53].some((distance) => (colour(x, y, angleOf(layout, side), distance) & 255) < 0xa0),
    );

  test("lies on its side alone, on the grid's edge too", () => {
    for (const side of sidesOf(layout)) {
      for (const { x, y } of [at(0, 0), at(1, 1), at(2, 2)]) {
        const grid = new Grid(3, 3, { layout });
        grid.setFence(x, y, side, true);
        expect(fenced(coloursOf({ grid }), x, y)).toEqual([side]);
      }
    }
  });

  test("lies there too among so many that they are a bitmap", () => {
    const grid = new Grid(75, 75, { layout });
    const sides = sidesOf(layout);
    for (let i = 0; i < 75 * 75; i++) grid.setFence(i % 75, Math.floor(i / 75), sides[(i % 7) % sides.length], true);
    const colour = coloursOf({ grid }, 12);
    for (let i = 0; i < 75 * 75; i += 37) {
      const [x, y] = [i % 75, Math.floor(i / 75)];
      expect(fenced(colour, x, y)).toEqual(grid.fencesAt(x, y));
    }
    expect(renderSvg({ grid }).length).toBeLessThan(100_000);
  });
});

test("a grid whose fences and links are gone looks as it did", () => {
  const grid = new Grid(4, 3);
  const before = [renderSvg({ grid }), text({ grid })];
  for (const isThere of [true, false]) {
    grid.setFence(1, 1, "east", isThere);
    grid.setLink(at(0, 0), at(3, 2), isThere ? 1 : Infinity);
  }
  expect([renderSvg({ grid }), text({ grid })]).toEqual(before);
});

test("a link that a route takes is no line, even between neighbours", () => {
  const grid = new Grid(5, 1);
  grid.setLink(at(1, 0), at(2, 0), 0);
  const colour = coloursOf({ grid, route: findRoute(grid, at(0, 0), at(4, 0)) });
  const isWalked = (x) => [0.43, 0.47, 0.5, 0.53, 0.57].every((along) => colour(x, 0, 0, along) === COLOUR.route);
  expect([0, 1, 2, 3].map(isWalked)).toEqual([true, false, true, true]);
});

test("both ends of a grid's link are marked, and a link to its own cell does no harm", () => {
  const grid = new Grid(4, 2);
  grid.setLink(at(0, 1), at(3, 1), 1);
  grid.setLink(at(1, 1), at(1, 1), 1);
  const colour = coloursOf({ grid });
  expect([0, 1, 2, 3].map((x) => colour(x, 1, 135, 0.24) === COLOUR.link)).toEqual([true, true, false, true]);
  expect(renderSvg({ grid })).not.toContain("NaN");
});

test("2^20 links, and a route through thousands, make a small picture", () => {
  const grid = new Grid(1024, 1024);
  const cell = (i) => at(i & 1023, (i >> 10) & 1023);
  for (let i = 0; i < 2 ** 20; i++) grid.setLink(cell(i), cell(i + 300_001), 0);
  const route = findRoute(grid, cell(0), cell(3000 * 300_001), { maxCost: 0 });
  expect(route.links).toHaveLength(3000);
  expect(renderSvg({ grid, route }).length).toBeLessThan(50_000);
  expect(text({ grid })).toContain("There is no room to show links.");
}, 60_000);

describe("in a terminal", () => {
  test.each([
    ["odd-r", "· ██·\n · · ~\n"],
    ["even-r", " · ██·\n· · ~\n"],
    ["odd-q", "·     ·\n   ██\n·  ██ ~\n   ·\n\n"],
    ["even-q", "   ██\n·  ██ ·\n   ·\n·     ~\n\n"],
  ])("the hexagons of %s are shifted", (layout, expected) => {
    expect(text({ grid: Grid.fromText(".#.\n..~", { layout, costs: { "~": 2 } }) })).toBe(expected);
  });

  test("a route goes round a fence", () => {
    const grid = new Grid(2, 2);
    grid.setFence(0, 0, "east", true);
    grid.setFence(1, 1, "south", true);
    const scene = { grid, route: findRoute(grid, at(0, 0), at(1, 0)) };
    expect(text(scene)).toBe("\n  S | G\n  │   │\n  └───┘\n    +---+\n");
    expect(text(scene, { columns: 5 })).toBe("\n S|G\n │ │\n └─┘\n  +-+\n");
    expect(text(scene, { columns: 4 })).toContain("There is no room to show fences.");
  });

  test.each([
    ["odd-r", " / \\\n| · |\n \\ /\n"],
    ["odd-q", " __\n/· \\\n\\__/\n\n"],
  ])("six fences close a hexagon of %s", (layout, expected) => {
    const grid = new Grid(1, 1, { layout });
    for (const side of sidesOf(layout)) grid.setFence(0, 0, side, true);
    expect(text({ grid })).toBe(expected);
  });

  test("links are diamonds, solid where they are taken", () => {
    const grid = new Grid(7, 1);
    grid.setLink(at(1, 0), at(2, 0), 0);
    grid.setLink(at(5, 0), at(6, 0), 0);
    expect(text({ grid, route: findRoute(grid, at(0, 0), at(4, 0)) })).toMatch(/^S─◆ ◆───G ◇ ◇\n/);
    expect(text({ grid, flow: flowTo(grid, at(4, 0)) })).toMatch(/^→ ◆ → → • ← ←\n/);
  });

  test("open hexagons that are scaled down show no walls", () => {
    for (const layout of HEXAGONS) {
      expect(text({ grid: new Grid(300, 300, { layout }) })).toMatch(/^\n+Scaled down.*\n.*shift of hexagons\.\n$/);
    }
  });
});
