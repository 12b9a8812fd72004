import { expect, test } from "vitest";
import { cli } from "../support/product.js";
import { dataPath, movingAiCosts, readData } from "../support/shared-data.js";
import { walk } from "../support/walk.js";

const maps = JSON.parse(readData("maps.json")).filter(({ file }) => file.startsWith("movingai/"));

test.each(maps)("$file has the recorded fewest turns", async ({ file, from, to, turns }) => {
  const ends = ["--from", `${from.x},${from.y}`, "--to", `${to.x},${to.y}`];
  const json = JSON.parse((await cli(["route", dataPath(file), ...ends, "--minimize", "turns", "--json"])).out);
  expect(json.turns).toBe(turns);
  walk({ costs: movingAiCosts(file), from, to }, { ...json, cells: () => json.cells, stops: () => json.stops });
});
