import { findRoute, Grid, planeRoute, type Route } from "turnwise";

const route: Route | null = findRoute(Grid.fromText("..#\n#.."), { x: 0, y: 0 }, { x: 2, y: 1 }, { minimize: "turns" });
const moves: bigint | undefined = planeRoute({ x: 1, y: 1 }, { x: 6, y: 5 }, { piece: "super-ryuma" })?.moves;
console.log(`${route?.turns} turns, ${moves} moves`);
