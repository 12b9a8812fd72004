import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { readKept, readLink, writeLink } from "../../playground/link/link.ts";
import { inForce } from "../../playground/map/options.ts";
import { solveMap } from "../../playground/map/solve.ts";
import STORED from "../support/version-1-links.json";
import STORED_2 from "../support/version-2-links.json";

// People have stored links that hold this. Neither it nor what it opens as may ever change.
const VERSION_2 = `{"version":2,"tab":"map","state":{
  "ground":{"layout":"even-q","rows":["012","030"],"links":[{"from":{"x":0,"y":0},"to":{"x":2,"y":1},"cost":0}],
    "kinds":[{"cost":1},{"cost":"Infinity","beneath":0.5},{"cost":2,"exits":["south"]},{"cost":1,"fences":["north"]}]},
  "file":{"name":"a.tmx","format":"tiled","warnings":["Hm."],"isWrittenOut":true,"layout":"square","rows":["002",null],
    "reading":{"walls":"3 - 4","open":"x","costs":"5=2","keepsUsual":true,"valuesAsCosts":false,"header":false,
      "wallsLayers":"A, B","level":"Hall","empty":"open","unknown":"wall"},
    "options":{"walls":[3,4],"open":["x"],"costs":{"5":2,"6":"Infinity"},"valuesAsCosts":true,"header":false,
      "wallsLayers":["A","B"],"level":"Hall","empty":"open","unknown":"wall"}},
  "example":"Town","view":"flow","starts":[{"x":0,"y":0}],"goals":[{"x":2,"y":1}],"avoid":[{"x":0,"y":1}],
  "crowd":[{"x":2,"y":0}],"piece":"6-way","diagonal":1.5,"minimize":"cost","second":"turns","turnCost":1,
  "sharpestTurn":120,"heading":"north","arrive":"south","maxCost":9,"maxTurns":8,"maxMoves":7,"minRun":1,"maxRun":6,
  "size":2,"radius":0.3,"metresPerCell":0.05,"smooth":true,"openEnds":true,"nearest":true}}`;

const VERSION_3 = VERSION_2.replace('"version":2', '"version":3')
  .replace('"fences":["north"]', '"fences":["north"],"tolls":[["north",0.5],["east",2]]')
  .replace('"format":"tiled"', '"format":"tiled","uses":["a.tsx"],"marks":{"starts":[],"goals":[{"x":1,"y":1}]}')
  .replace('"view":"flow"', '"view":"fleet","order":"given","isRoundTrip":true,"turnsSlowly":true,"shuttles":true')
  .replace('"crowd":[{"x":2,"y":0}]', '"units":[{"id":7,"x":2,"y":0,"goal":{"x":0,"y":1}},{"id":0,"x":0,"y":0}]');

const open = async (json) =>
  (await readLink(`v${JSON.parse(json).version}.${deflateSync(json).toString("base64url")}`)).state;

function stateIn(json) {
  const { ground, file, ...query } = JSON.parse(json, (_, value) => (value === "Infinity" ? Infinity : value)).state;
  return {
    ...query,
    ground: { ...ground, width: 3, height: 2, rows: [Uint16Array.of(0, 1, 2), Uint16Array.of(0, 3, 0)] },
    file: { uses: [], ...file, rows: [Uint16Array.of(0, 0, 2), Uint16Array.of(0, 3, 0)] },
  };
}

test("a map of version 2 opens whole, as a link or kept, and its crowd becomes units that are sent to the goal", async () => {
  const { crowd, ...state } = stateIn(VERSION_2);
  const added = { order: "best", isRoundTrip: false, turnsSlowly: false, shuttles: false };
  const whole = { ...state, ...added, units: [{ id: 0, ...crowd[0], goal: { x: 2, y: 1 } }] };
  expect([await open(VERSION_2), (await readKept(VERSION_2)).state]).toEqual([whole, whole]);
});

test("each unit of version 2's crowd is sent to the goal that is cheapest for it", async () => {
  const { state } = await readLink(STORED_2.crowd);
  expect([state.view, state.units.length]).toEqual(["flow", 60]);
  const goalOf = (test) => new Set(state.units.filter(test).map(({ goal }) => `${goal.x}, ${goal.y}`));
  expect([goalOf(({ x, y }) => x > 25 && y < 5), goalOf(({ x, y }) => x > 25 && y > 14)]).toEqual([
    new Set(["36, 1"]),
    new Set(["35, 18"]),
  ]);
});

test("a map of version 3 opens whole, and comes back from a new link", async () => {
  const state = stateIn(VERSION_3);
  expect([await open(VERSION_3), (await readLink(await writeLink({ tab: "map", state }))).state]).toEqual([
    state,
    state,
  ]);
});

test.each([
  ['"id":7', '"id":0'],
  ['"goal":{"x":0', '"goal":{"x":3'],
  ['"id":7,"x":2', '"id":7,"x":3'],
  ['["east",2]', '["east",-2]'],
  ['"given"', '"any"'],
])("version 3 with %s changed to %s is refused", async (right, wrong) => {
  await expect(open(VERSION_3.replace(right, wrong))).rejects.toThrow("This link is damaged");
});

test.each([
  ['"030"', '"03"'],
  ['"030"', '"040"'],
  ['"002"', '"009"'],
  ['"002",null', '"002"'],
  ['"to":{"x":2', '"to":{"x":3'],
  ['"crowd":[{"x":2,"y":0}]', '"crowd":[{"x":2,"y":2}]'],
  ['"even-q"', '"round"'],
  ['"minRun":1', '"minRun":0'],
  ['"metresPerCell":0.05', '"metresPerCell":0'],
])("version 2 with %s changed to %s is refused", async (right, wrong) => {
  await expect(open(VERSION_2.replace(right, wrong))).rejects.toThrow("This link is damaged");
});

test("a map of version 1 is of squares, and has nothing that came later in force", async () => {
  const { state } = await readLink(STORED.plainMap);
  expect(state).toMatchObject({ ground: { layout: "square", links: [] }, units: [], radius: 0, smooth: false });
  const { searches } = solveMap({ map: state.ground, query: inForce(state) });
  expect(searches[0].trace).toMatchObject({ turns: 0, moves: 1, cost: 1 });
});
