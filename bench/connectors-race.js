// Times libavoid-js and turnwise on the diagrams given on standard input, and prints both sides' lines.
// It is a process of its own so that it can be stopped: libavoid can run for minutes.
import { readFileSync } from "node:fs";
import { Diagram } from "../dist/connectors/index.js";
import { lineOf, routeWithLibavoid } from "./libavoid.js";
import { milliseconds, race } from "./measure.js";

const { diagrams, options } = JSON.parse(readFileSync(0, "utf8"));
const theirs = (diagram) => routeWithLibavoid(diagram, options);
const ours = ({ boxes, links }) => new Diagram(boxes, options).route(links);
// Each side gets the same time to warm up.
for (const route of [theirs, ours]) {
  for (const end = performance.now() + 1000; performance.now() < end; ) diagrams.map(route);
}
const results = diagrams.map((diagram) => {
  const [theirMs, ourMs] = race(5, ...[theirs, ours].map((route) => () => milliseconds(() => route(diagram))));
  return { theirMs, ourMs, theirLines: theirs(diagram).map(lineOf), ourLines: ours(diagram) };
});
console.log(JSON.stringify(results));
