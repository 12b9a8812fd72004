import { literal } from "../page/literal.js";
import { nameOf, pieceSource } from "./piece.js";
import type { BoardState } from "./state.js";

export function codeOf({ moves, target }: BoardState): string {
  const name = nameOf(moves);
  return `import { ${name ? "" : "definePiece, "}planeRoute } from "turnwise";

const piece = ${name ? literal(name) : pieceSource(moves)};
const route = planeRoute({ x: 0, y: 0 }, ${literal(target)}, { piece });
console.log(route?.moves, route?.legs);
`;
}
