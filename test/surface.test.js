// What a program can reach at run time it may come to rely on, and the reports in api/ show only the declarations.
import { expect, test } from "vitest";
import { Diagram } from "../src/connectors/index.ts";
import { Fleet, planFleet, Timetable } from "../src/fleet/index.ts";
import { parseMap } from "../src/formats/index.ts";
import {
  definePiece,
  findRoute,
  findTour,
  Grid,
  inflate,
  planeRoute,
  prepare,
  reach,
  smooth,
  TurnwiseError,
} from "../src/index.ts";
import { Pool } from "../src/workers/index.ts";

const [from, to] = [0, 1].map((x) => ({ x, y: 0, note: "the caller's own" }));
const grid = Grid.fromText("..#");
const linked = new Grid(2, 1, { layout: "odd-r" });
linked.setLink(from, to, 0);
// A route keeps its methods under a symbol that no module exports, so that it can be cloned.
const ROUTE = "Symbol(methods) cost distance moves reached turns waypoints";
const listed = (names) => names.map(String).sort().join(" ");

test.each([
  [
    "index",
    "Grid TurnwiseError definePiece findRoute findTour flowTo goalsNear inflate lineOfSight planeRoute prepare reach smooth whyNoRoute",
  ],
  ["connectors/index", "Diagram labelPosition svgPath svgPaths"],
  ["fleet/index", "Fleet Timetable planFleet"],
  ["formats/index", "parseCanvas parseMap"],
  ["node/index", "loadMap"],
  [
    "render/index",
    "cellGeometry firstMoves renderAnimationSvg renderDiagramPng renderDiagramSvg renderDrawingSvg renderPng renderSvg",
  ],
  ["workers/index", "Pool"],
])("%s exports only %s", async (entry, names) => {
  expect(listed(Object.keys(await import(/* @vite-ignore */ `../src/${entry}.ts`)))).toBe(names);
});

test.each([
  ["a grid", grid, "height layout width"],
  ["a piece", definePiece("N"), "corners moves symmetric"],
  ["a piece's move", definePiece("N").moves[0], "dx dy range"],
  ["a route", findRoute(grid, from, to), ROUTE],
  ["a nearest route", findRoute(grid, from, { x: 2, y: 0 }, { nearest: true }), ROUTE],
  ["a route with a link", findRoute(linked, from, to), ROUTE.replace("moves", "links moves")],
  ["a route's link", findRoute(linked, from, to).links[0], "from to"],
  ["an end of a route's link", findRoute(linked, from, to).links[0].to, "x y"],
  ["a grid's link", linked.linksAt(0, 0)[0], "cost to"],
  ["the end of a grid's link", linked.linksAt(0, 0)[0].to, "x y"],
  ["a waypoint", findRoute(grid, from, to).waypoints[0], "x y"],
  ["a smoothed point", smooth(grid, findRoute(grid, from, to))[0], "x y"],
  ["an inflated grid", inflate(grid, 0), "height layout width"],
  ["a planner", prepare(grid), "findRoute"],
  ["a planner's route", prepare(grid).findRoute(from, to), ROUTE],
  ["a field", reach(grid, from), "cells routeTo valueAt"],
  ["a field's route", reach(grid, from).routeTo(to), ROUTE],
  ["a plane route", planeRoute(from, to), "legs moves"],
  ["a leg", planeRoute(from, to).legs[0], "dx dy times"],
  ["a map", parseMap("S.G"), "cellSize format goals grid starts toCell toWorld warnings"],
  ["a tour", findTour(grid, from, [to]), "Symbol(methods) cost distance moves order reached turns visits waypoints"],
  ["a fleet", new Fleet(grid), ""],
  ["a unit", new Fleet(grid).add(from), "goal heading held state x y"],
  ["a timetable", new Timetable(grid), ""],
  ["a closure", new Timetable(grid).close(from, 0, 1), "fromTick untilTick x y"],
  ["a timed route", new Timetable(grid).findRoute(from, to), "arrival startTick stay stops"],
  ["a timed stop", new Timetable(grid).findRoute(from, to).stops[0], "heading x y"],
  ["a plan", planFleet(grid, [{ from, to }]), "lowerBound makespan routes totalTicks"],
  ["a pool", new Pool(grid), ""],
  ["a diagram", new Diagram(), ""],
  ["a line", new Diagram().route([{ from, to }])[0], "distance points turns"],
  ["an error", new TurnwiseError("BAD_MAP", "Wrong."), "code name"],
])("%s lists only its declared properties", (_, object, names) => {
  expect(listed(Reflect.ownKeys({ ...object }))).toBe(names);
});

test.each([
  [
    "Grid",
    Grid,
    "clone constructor costAt derive exitsAt fencesAt linksAt refresh setCost setExits setFence setLink setToll tollAt",
  ],
  ["Diagram", Diagram, "constructor deleteBox placeLabels route setBox setBoxes"],
  ["Fleet", Fleet, "add constructor hold remove send step tick unitAt units"],
  ["Timetable", Timetable, "book cancel close constructor findRoute"],
  ["Pool", Pool, "close constructor findRoute findTour flowTo reach whyNoRoute"],
  ["a route", findRoute(grid, from, to).constructor, "cells constructor steps stops"],
])("%s has only its declared methods", (_, { prototype }, names) => {
  expect(listed(Reflect.ownKeys(prototype))).toBe(names);
});
