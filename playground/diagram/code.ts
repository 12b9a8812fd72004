import { listLiteral, literal, optionsArgument, Source } from "../page/literal.js";
import type { DiagramState } from "./state.js";

export function codeOf(state: DiagramState): string {
  const { boxes, links, margin, turnCost, spacing, straighten, fallback, radius } = state;
  const shapes = boxes.map(({ id, x, y, width, height, group, label, color }) => ({
    ...{ id, x, y, width, height },
    group: group || undefined,
    label: label || undefined,
    color,
  }));
  const accessor = (key: "bends" | "trunk"): Source | undefined =>
    links.some((link) => link[key] !== undefined) ? new Source(`(link) => link.${key}`) : undefined;
  const options = { via: accessor("bends"), trunk: accessor("trunk"), fallback: fallback || undefined };
  const labels = links.some(({ label }) => label) ? " It places labels as diagram.placeLabels(lines, sizes) does." : "";
  return `import { Diagram, svgPath } from "turnwise/connectors";
import { renderDiagramSvg } from "turnwise/render";

const boxes = ${listLiteral(shapes)};
const links = ${listLiteral(links)};

const diagram = new Diagram(boxes, ${literal({ margin, turnCost, spacing, straighten: straighten || undefined })});
const lines = diagram.route(links${optionsArgument(options)});
for (const line of lines) console.log(line && svgPath(line, ${literal({ radius })}));

// The whole picture.${labels}
console.log(renderDiagramSvg({ boxes, links, lines }, ${literal({ radius })}));
`;
}
