import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { resolve } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { optimum } from "../support/diagram-oracle.js";
import { walkLine } from "../support/diagram-walk.js";
import { oracle, oracleField } from "../support/oracle.js";

// Each example runs from a foreign folder, and its map is read here without the library.
const run = (name) => execFileSync("node", [resolve("examples", name)], { cwd: tmpdir(), encoding: "utf8" });
const numbersIn = (text) => text.match(/-?\d+(\.\d+)?/g).map(Number);

describe("the game", () => {
  const COST_OF_TILE = { 1: 2, 2: 1, 3: 4, 4: Infinity, 5: 1, 6: Infinity, 7: 1, 8: Infinity };
  const [ground, buildings] = Array.from(
    readFileSync("examples/maps/village.tmx", "utf8").matchAll(/"csv">(.*?)<\/data>/gs),
    ([, csv]) => csv.trim().split("\n").map(numbersIn),
  );
  const shut = ground.map((row, y) => row.map((tile, x) => COST_OF_TILE[buildings[y][x] || tile]));
  const opened = shut.with(6, shut[6].with(20, 1));
  const hero = { x: 2, y: 7 };
  const onBridge = { x: 10, y: 10 };
  let scenes;
  beforeAll(() => {
    scenes = run("game.js")
      .split("\n\n")
      .map((scene) => scene.split("\n"));
  });

  test("shows the cost of each cell in the hero's range", () => {
    const field = oracleField({ costs: shut, from: hero, options: { avoid: [onBridge], maxCost: 8 } });
    const [title, ...rows] = scenes[0];
    const shown = rows.map((row) => row.split(" ").map((mark) => (/[@\d]/.test(mark) ? [Number(mark) || 0] : null)));
    expect(shown).toEqual(field);
    expect(numbersIn(title)).toEqual([field.flat().filter(Boolean).length]);
  });

  test.each([
    ["stops outside while the door is shut", 1, shut, onBridge],
    ["goes in once the door is open", 2, opened, onBridge],
    ["takes the nearer bridge once the guard has left it", 3, opened, { x: 13, y: 12 }],
  ])("the hero %s", (_, scene, costs, guard) => {
    const to = { x: Math.floor(341 / 16), y: Math.floor(55 / 16) };
    const options = { avoid: [guard], minimize: ["cost", "turns"], nearest: true };
    const { values, reached, gap } = oracle({ costs, from: hero, to, options });
    const [, verdict, way] = scenes[scene];
    expect(verdict).toBe(`The hero ${reached ? "gets there" : "stops short"}, at a cost of ${values[0]}:`);

    const corners = way.split("→").map((pixel) => numbersIn(pixel).map((value) => (value - 8) / 16));
    let [x, y] = corners[0];
    let cost = 0;
    expect({ x, y }).toEqual(hero);
    for (const [u, v] of corners.slice(1)) {
      expect(u === x || v === y).toBe(true);
      while (u !== x || v !== y) {
        [x, y] = [x + Math.sign(u - x), y + Math.sign(v - y)];
        cost += costs[y][x];
        expect({ x, y }).not.toEqual(guard);
      }
    }
    expect([cost, corners.length - 2, (x - to.x) ** 2 + (y - to.y) ** 2]).toEqual([...values, gap]);
  });
});

describe("the robot", () => {
  const [WIDTH, HEIGHT, SIDE, ORIGIN, RADIUS] = [120, 72, 0.1, -1.05, 0.325];
  const pixels = readFileSync("examples/maps/warehouse.pgm").subarray(-WIDTH * HEIGHT);
  const costs = Array.from({ length: HEIGHT }, (_, y) =>
    Array.from(pixels.subarray(y * WIDTH, (y + 1) * WIDTH), (shade) => (shade === 254 ? 1 : Infinity)),
  );
  const walls = costs.flatMap((row, v) =>
    row.flatMap((cost, u) => (cost === 1 ? [] : [[ORIGIN + (u + 0.5) * SIDE, ORIGIN + (HEIGHT - v - 0.5) * SIDE]])),
  );
  const gap = (a, b) => Math.max(0, Math.abs(a - b) - SIDE / 2);
  const roomAt = (x, y) => walls.reduce((least, [u, v]) => Math.min(least, Math.hypot(gap(x, u), gap(y, v))), Infinity);
  const touchesWall = (x, y) => roomAt(x, y) <= RADIUS;
  let orders;
  let summary;
  beforeAll(() => {
    orders = run("robot.js").trim().split("\n");
    summary = orders.pop();
  });

  test("docks without touching a wall when it obeys its instructions, in the time that it says", () => {
    let [x, y, yaw, metres, turns, seconds] = [0, 0, 90, 0, 0, 0];
    for (const order of orders) {
      expect(order).toMatch(/^(Drive [\d.]+ m|Turn (left|right) \d+°)$/);
      const [amount] = numbersIn(order);
      if (order.startsWith("Turn")) {
        yaw += order.includes("left") ? amount : -amount;
        turns++;
        seconds += 1 + amount / 45;
        continue;
      }
      const steps = Math.ceil(amount / 0.01);
      for (let step = 0; step < steps; step++) {
        x += (amount / steps) * Math.cos((yaw * Math.PI) / 180);
        y += (amount / steps) * Math.sin((yaw * Math.PI) / 180);
        expect(touchesWall(x, y), `a wall at (${x}, ${y})`).toBe(false);
      }
      metres += amount;
      seconds += amount / 0.5;
    }
    expect([x, y, Math.abs(yaw % 360)]).toEqual([expect.closeTo(10.2, 2), expect.closeTo(5.4, 2), 0]);
    expect(numbersIn(summary)).toEqual([expect.closeTo(metres, 1), turns, Number(seconds.toFixed(1))]);
  });

  test("makes the best trade between time and its soft margin", () => {
    const costOf = (room) => (room <= RADIUS ? Infinity : 1 + (2 * Math.max(0, 0.7 - room)) / (0.7 - RADIUS));
    const soft = costs.map((row, v) =>
      row.map((_, u) => costOf(roomAt(ORIGIN + (u + 0.5) * SIDE, ORIGIN + (HEIGHT - v - 0.5) * SIDE))),
    );
    const turnCost = (degrees) => 5 * (1 + degrees / 45);
    let [u, v, yaw, cost] = [10, 61, 90, 0];
    for (const order of orders) {
      const [amount] = numbersIn(order);
      if (order.startsWith("Turn")) {
        yaw += order.includes("left") ? amount : -amount;
        cost += turnCost(amount);
        continue;
      }
      const [du, dv] = [Math.cos, Math.sin].map((part) => Math.round(part((-yaw * Math.PI) / 180)));
      for (let steps = Math.round(amount / SIDE / Math.hypot(du, dv)); steps > 0; steps--) {
        [u, v] = [u + du, v + dv];
        cost += Math.hypot(du, dv) * soft[v][u];
      }
    }
    const options = { piece: "8-way", heading: "north", arrive: "east", turnCost };
    const { values } = oracle({ costs: soft, from: { x: 10, y: 61 }, to: { x: 112, y: 7 }, options });
    expect(cost).toBeCloseTo(values[0], 6);
  });
});

test("the diagram's edge is the best at each step of the drag, with its label halfway", () => {
  const link = { from: { box: "order", side: "right" }, to: { box: "invoice", side: "left" } };
  const frames = Array.from(run("diagram.js").matchAll(/<!--(.*)-->\n<path d="(.*?)".*\n<text (.*?)>/g));
  const turns = frames.map(([, comment, path, label]) => {
    const [x, y] = numbersIn(comment);
    const boxes = [
      { id: "order", x: 0, y: 100, width: 120, height: 60 },
      { id: "invoice", x: 480, y: 100, width: 120, height: 60 },
      { id: "note", x, y, width: 120, height: 80 },
    ];
    const points = cornersOf(path);
    const distance = points.slice(1).reduce((sum, p, i) => sum + Math.hypot(p.x - points[i].x, p.y - points[i].y), 0);
    const line = { points, distance, turns: points.length - 2 };
    walkLine(boxes, link, line, 16);
    expect(distance + 50 * line.turns).toBeCloseTo(optimum(boxes, link, { margin: 16 }).cost);
    // The scene is symmetric about x = 300.
    expect(numbersIn(label)).toEqual([300, points[points.length / 2].y]);
    return line.turns;
  });
  expect(turns).toEqual([0, 4, 4, 0]);
});

/** The ends of a right-angled SVG path, and between them the corners that its arcs round off. */
function cornersOf(path) {
  const commands = path.split(/ (?=[A-Z])/).map((command) => {
    const [x, y] = numbersIn(command).slice(-2);
    return { isArc: command.startsWith("A"), point: { x, y } };
  });
  const corners = [commands[0].point];
  commands.forEach(({ isArc, point }, i) => {
    if (!isArc) return;
    const before = commands[i - 1].point;
    corners.push(before.y === corners.at(-1).y ? { x: point.x, y: before.y } : { x: before.x, y: point.y });
  });
  return [...corners, commands.at(-1).point];
}

test("the squads wait behind the shut door, and then swap rooms", () => {
  const [start, shut, end] = run("squads.js").split("\n\n");
  const [before, after] = [start, end].map((scene) => scene.split("\n").slice(1));
  expect(before[2]).toBe(".aa...............bb.");
  expect(shut).toBe("The door is shut, and 20 units have no route.");
  expect(end).toMatch(/, 20 units have arrived:/);
  expect(after).toEqual(before.map((row) => [...row].reverse().join("")));
});
