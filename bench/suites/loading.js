import { atMost, digits, here, race, runNode, table, times } from "../measure.js";

const ENTRIES = ["", "/connectors", "/fleet", "/workers", "/node", "/render", "/formats"];
const peer = import.meta.resolve("pathfinding");
const LOADS = {
  "PathFinding.js, by `import`": [peer],
  "PathFinding.js, by `require`": [peer, "require"],
  ...Object.fromEntries(
    ENTRIES.map((entry) => [`turnwise${entry}`, [import.meta.resolve(`../../dist${entry}/index.js`)]]),
  ),
};

const timed = (args) => () => Number(runNode([here("import-time.js"), ...args]).out);
const least = race(20, ...Object.values(LOADS).map(timed));
const peersBest = Math.min(least[0], least[1]);
table(
  "An import in a fresh Node",
  ["module", "ms", "times PathFinding.js's best"],
  Object.keys(LOADS).map((name, i) => [name, digits(least[i]), times(least[i] / peersBest)]),
);
atMost("Importing turnwise, in times PathFinding.js's best", least[2] / peersBest, 1.5);
