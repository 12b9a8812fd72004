import { Grid } from "turnwise";
import { type LoadedMap, parseMap } from "turnwise/formats";
import { loadMap } from "turnwise/node";
import { at, check } from "./check.js";

const costsOf = ({ grid }: LoadedMap): number[] => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, 0));
const bytesOf = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

const pgm = "P2 3 1 255 254 0 254";
const png = bytesOf(
  atob("iVBORw0KGgoAAAANSUhEUgAAAAMAAAABCAAAAAA+i0toAAAABUlEQVR4nGP4z++XbTYAAAAHSURBVPAfAAQAAf9k0xgoAAAAAElFTkSuQmCC"),
);
const ros = "image: floor.pgm\nresolution: 0.5\norigin: [0, 0, 0]\nnegate: 0\nfree_thresh: 0.2";
const layer = (name: string, data: number[]) => ({ type: "tilelayer", name, width: 3, height: 1, data });
const tiled = (...layers: object[]) => ({
  type: "map",
  orientation: "orthogonal",
  width: 3,
  height: 1,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [{ firstgid: 1, name: "land" }],
  layers,
});
const patchy = tiled(layer("ground", [1, 1, 0]), layer("collision", [0, 1, 0]));

const layerInstances = [
  { __identifier: "Ground", __type: "IntGrid", __cWid: 3, __cHei: 1, __gridSize: 16, intGridCsv: [0, 1, 0] },
];
const ldtk = (value: string) => ({
  jsonVersion: "1.5.3",
  defs: { layers: [{ identifier: "Ground", intGridValues: [{ value: 1, identifier: value }] }] },
  levels: [{ identifier: "Cave", layerInstances }],
});

const sameMap: [LoadedMap["format"], ...Parameters<typeof parseMap>][] = [
  ["text", "S#G"],
  ["text", bytesOf("aTa"), { format: "text", walls: "T" }],
  ["text", bytesOf("aTa").buffer, { open: "a" }],
  ["matrix", [[0, 1, 0]]],
  ["matrix", "a,b,c\n0,1,0", { format: "csv", header: true }],
  ["matrix", "0\t1\t0", { format: "tsv", header: false }],
  ["matrix", "[[0, 7, 0]]", { format: "json", costs: { 7: Infinity } }],
  ["movingai", "type octile\nheight 1\nwidth 3\nmap\n.@.\n"],
  ["png", png],
  ["pgm", pgm],
  ["ros", ros, { files: { "floor.pgm": pgm } }],
  ["ros", ros, { files: new Map([["floor.pgm", png]]) }],
  ["tiled", tiled(layer("ground", [1, 1, 1]), layer("rocks", [0, 1, 0])), { wallsLayer: "rocks" }],
  ["tiled", JSON.stringify(patchy), { empty: "open" }],
  ["tiled", patchy, { wallsLayers: ["collision"] }],
  ["tiled", tiled(layer("ground", [1, 5, 1])), { walls: [5] }],
  ["ldtk", ldtk("wall")],
  ["ldtk", ldtk("stone"), { level: "Cave", walls: ["stone"] }],
  ["ldtk", ldtk("stone"), { level: 0, wallsLayer: "Ground" }],
  ["matrix", "1,0,1", { valuesAsCosts: true, walls: [0] }],
  ["pgm", "P2 3 1 255 254 205 254", { unknown: "wall" }],
  ["ros", ros, { files: { "floor.pgm": "P2 3 1 255 205 0 205" }, unknown: "open" }],
  ["text", Uint8Array.of(0xff, 0xfe, 0x2e, 0, 0x23, 0, 0x2e, 0)],
  ["text", "\ufeff.█.\r\n"],
];
for (const [format, data, options] of sameMap) {
  for (const map of [parseMap(data, options), parseMap(data, { ...options, format })]) {
    check([map.format, map.grid instanceof Grid, costsOf(map)], [format, true, [1, Infinity, 1]]);
  }
}
check(costsOf(parseMap(patchy, { empty: "wall" })), [1, Infinity, Infinity]);
check([parseMap(patchy).toWorld(at(1, 0)), parseMap(patchy).toCell(at(40, 3))], [at(24, 8), at(2, 0)]);

check(parseMap("S.G"), { starts: [at(0, 0)], goals: [at(2, 0)], warnings: [], cellSize: 1 });
const maze = parseMap("+--+--+\n|S |G |\n+--+--+");
check([maze.format, maze.grid.width, maze.grid.fencesAt(0, 0).includes("east")], ["maze", 2, true]);

const floor = await loadMap(new URL("floor.yaml", import.meta.url));
check([floor.format, floor.toWorld(at(0, 0)), floor.toCell(at(0.9, 0.1))], ["ros", at(0.25, 0.25), at(1, 0)]);
check([floor.cellSize, [at(1, 0)].map(floor.toWorld)], [0.5, [at(0.75, 0.25)]]);
const options = { walls: [54], costs: { 2: 5 } };
check(costsOf(await loadMap("level.csv", options)), [1, 5, 1]);
