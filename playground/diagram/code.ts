import { listLiteral, literal } from "../page/literal.js";
import type { DiagramState } from "./state.js";

export function codeOf({ boxes, links, margin, turnCost, spacing, radius }: DiagramState): string {
  const shapes = boxes.map(({ id, x, y, width, height, group }) => ({
    id,
    x,
    y,
    width,
    height,
    group: group || undefined,
  }));
  return `import { Diagram, svgPath } from "turnwise/connectors";

const boxes = ${listLiteral(shapes)};
const links = ${listLiteral(links)};

const diagram = new Diagram(boxes, ${literal({ margin, turnCost, spacing })});
for (const line of diagram.route(links)) console.log(line && svgPath(line, ${literal({ radius })}));
`;
}
