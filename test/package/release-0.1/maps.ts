import { Grid } from "turnwise";
import { type LoadedMap, type MapData, type MapFormat, type MapOptions, parseMap } from "turnwise/formats";
import { loadMap, type LoadedMap as MapOfFile, type MapOptions as OptionsOfFile } from "turnwise/node";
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

const sameMap: [MapFormat, MapData, MapOptions?][] = [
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
];
for (const [format, data, options] of sameMap) {
  for (const map of [parseMap(data, options), parseMap(data, { ...options, format })]) {
    check([map.format, map.grid instanceof Grid, costsOf(map)], [format, true, [1, Infinity, 1]]);
  }
}
check(costsOf(parseMap(patchy, { empty: "wall" })), [1, Infinity, Infinity]);
check([parseMap(patchy).toWorld(at(1, 0)), parseMap(patchy).toCell(at(40, 3))], [at(24, 8), at(2, 0)]);

const own: LoadedMap = {
  format: "text",
  grid: new Grid(3, 1),
  starts: [at(0, 0)],
  goals: [at(2, 0)],
  warnings: [],
  toCell: (point) => point,
  toWorld: (cell) => cell,
};
check(parseMap("S.G"), { starts: own.starts, goals: own.goals, warnings: own.warnings });

const floor: MapOfFile = await loadMap(new URL("floor.yaml", import.meta.url));
check([floor.format, floor.toWorld(at(0, 0)), floor.toCell(at(0.9, 0.1))], ["ros", at(0.25, 0.25), at(1, 0)]);
const options: OptionsOfFile = { walls: [54], costs: { 2: 5 } };
check(costsOf(await loadMap("level.csv", options)), [1, 5, 1]);
