import type { JSX } from "preact";
import { type Figure, rounded } from "./figure.js";

/** The figures as elements of an SVG, each with its name for a class. */
export function SvgFigures({ figures }: { readonly figures: readonly Figure[] }): JSX.Element {
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      {figures.map(elementOf)}
    </g>
  );
}

function elementOf(figure: Figure): JSX.Element | false {
  const shared = { class: figure.name, opacity: figure.opacity === 1 ? undefined : figure.opacity };
  if ("d" in figure) {
    const { d, fill, stroke, width, dots } = figure;
    const pen = { "stroke-width": width && rounded(width), "stroke-dasharray": dots && `0 ${rounded(dots)}` };
    return (
      d !== "" && (
        <path
          {...shared}
          {...{ d, fill, stroke }}
          {...pen}
          shape-rendering={figure.isCrisp ? "crispEdges" : undefined}
        />
      )
    );
  }
  if ("image" in figure) {
    const { image, corner, width, height } = figure;
    const area = { x: corner.x, y: corner.y, width, height, preserveAspectRatio: "none" };
    return <image {...shared} {...area} style="image-rendering: pixelated" href={image.toDataURL()} />;
  }
  const { text, at, size, fill } = figure;
  const font = { "font-size": rounded(size), "font-weight": 700, "text-anchor": "middle" };
  return (
    <text {...shared} {...font} x={rounded(at.x)} y={rounded(at.y + 0.36 * size)} fill={fill}>
      {text}
    </text>
  );
}
