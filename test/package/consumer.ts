import { findRoute, planeRoute, type Route } from "turnwise";
import { parseMap } from "turnwise/formats";
import { loadMap } from "turnwise/node";
import { renderSvg } from "turnwise/render";

const { grid, starts, goals } = parseMap("S.#\n#.G");
const route: Route | null = findRoute(grid, starts, goals, { minimize: "turns" });
const moves: bigint | undefined = planeRoute({ x: 1, y: 1 }, { x: 6, y: 5 }, { piece: "super-ryuma" })?.moves;
const { format } = await loadMap("matrix.csv");
console.log(`${route?.turns} turns, ${moves} moves, ${format}, ${renderSvg({ grid, route }).slice(0, 4)}`);
