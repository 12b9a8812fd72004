import { listLiteral, literal, optionsArgument, Source } from "../page/literal.js";
import type { DiagramState } from "./state.js";

export function codeOf(state: DiagramState): string {
  const { boxes, links, margin, turnCost, spacing, straighten, groups, fallback, radius, jump } = state;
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
  return `import { Diagram, svgPaths } from "turnwise/connectors";
import { renderDiagramSvg } from "turnwise/render";

const boxes = ${listLiteral(shapes)};
const links = ${listLiteral(links)};

const diagram = new Diagram(boxes, ${literal({ margin, turnCost, spacing, straighten: straighten || undefined, groups })});
const lines = diagram.route(links${optionsArgument(options)});
for (const path of svgPaths(lines, ${literal({ radius, jump })})) console.log(path);

// The whole picture.${labels}
console.log(renderDiagramSvg({ boxes, links, lines }, ${literal({ radius, jump })}));
`;
}
