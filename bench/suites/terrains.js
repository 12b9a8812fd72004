// Maps with lakes, roads or patches of terrain, beside the peers that take costs.
import { Grid } from "../../dist/index.js";
import { measure } from "../beside-peers.js";
import { digits, geometricMean, table, times } from "../measure.js";
import * as peers from "../peers.js";
import { MAPS, paintedGrid } from "../six-maps.js";

const WAYS = {
  "8-way": { options: { piece: "8-way" }, rivals: { EasyStar: peers.easyStar8, "ngraph.path": peers.ngraph(true) } },
  "4-way": { rivals: { EasyStar: peers.easyStar, "ngraph.path": peers.ngraph(false) } },
};
const QUERIES = 6;

function paintedCosts(map, terrain) {
  const grid = paintedGrid(Grid, map, [terrain]);
  return Array.from({ length: grid.height }, (_, y) => Array.from({ length: grid.width }, (_, x) => grid.costAt(x, y)));
}

function rowOf(terrain, way) {
  const job = { ...WAYS[way], costsOf: (map) => paintedCosts(map, terrain), queries: QUERIES, rounds: 2 };
  const results = MAPS.map((map) => measure(job, map));
  const against = (name) => {
    const ratios = results.map((of) => of[name].ms / of.turnwise.ms);
    const wrong = results.reduce((count, of) => count + of[name].wrong, 0);
    return [times(geometricMean(ratios)), times(Math.min(...ratios)), wrong];
  };
  const ms = digits(geometricMean(results.map(({ turnwise }) => turnwise.ms)));
  return [`${terrain}, ${way}`, ms, ...Object.keys(job.rivals).flatMap(against)];
}

const columns = (name) => [name, "worst map", `not cheapest, of ${QUERIES * MAPS.length}`];
table(
  "Over terrain: the mean of six maps",
  ["question", "turnwise, ms", ...columns("EasyStar"), ...columns("ngraph.path")],
  ["lakes", "roads", "patches"].flatMap((terrain) => Object.keys(WAYS).map((way) => rowOf(terrain, way))),
);
