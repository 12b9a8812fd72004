import { findRoute, planeRoute, type Route } from "turnwise";
import { Diagram, svgPath } from "turnwise/connectors";
import { parseMap } from "turnwise/formats";
import { loadMap } from "turnwise/node";
import { renderSvg } from "turnwise/render";

const { grid, starts, goals } = parseMap("S.#\n#.G");
const route: Route | null = findRoute(grid, starts, goals, { minimize: "turns" });
const moves: bigint | undefined = planeRoute({ x: 1, y: 1 }, { x: 6, y: 5 }, { piece: "super-ryuma" })?.moves;
const { format } = await loadMap("matrix.csv");
const [line] = new Diagram([]).route([{ from: { x: 0, y: 0 }, to: { x: 5, y: 0 } }]);
console.log(line && svgPath(line));
console.log(`${route?.turns} turns, ${moves} moves, ${format}, ${renderSvg({ grid, route }).slice(0, 4)}`);
