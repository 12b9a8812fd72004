import { literal } from "../page/literal.js";
import { nameOf, pieceSource } from "./piece.js";
import type { BoardState } from "./state.js";

export function codeOf({ moves, start, target }: BoardState): string {
  const name = nameOf(moves);
  return `import { ${name ? "" : "definePiece, "}planeRoute } from "turnwise";

const piece = ${name ? literal(name) : pieceSource(moves)};
const route = planeRoute(${literal(start)}, ${literal(target)}, { piece });
console.log(route?.moves, route?.legs);
`;
}
