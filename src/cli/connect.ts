import { Diagram, type DiagramOptions, type Line } from "../connectors/index.js";
import { readRules } from "../connectors/input.js";
import { type Canvas, type CanvasEdge, readCanvas } from "../formats/canvas.js";
import { quote } from "../model/quote.js";
import type { DiagramScene } from "../render/diagram-scene.js";
import { drawDiagram } from "../render/diagram-terminal.js";
import { parseOptionalNumber } from "./flag-values.js";
import { nameOf, withInput } from "./input.js";
import { ANSWERED, abridge, counted, NO_ROUTE, rounded, type Status, type Terminal } from "./terminal.js";

interface ConnectFlags {
  readonly margin?: string;
  readonly turnCost?: string;
  readonly spacing?: string;
  readonly json?: boolean;
  readonly svg?: string;
}

const MOST_LISTED = 40;

export async function connect(path: string, flags: ConnectFlags, terminal: Terminal): Promise<Status> {
  const options = optionsOf(flags);
  const { canvas, lines } = await withInput(path, terminal, (data) => {
    const canvas = readCanvas(data);
    return { canvas, lines: new Diagram(canvas.nodes, options).route(canvas.edges) };
  });
  const scene = sceneOf(canvas, lines);
  if (flags.svg !== undefined) {
    const svg = (await import("../render/diagram-svg.js")).diagramToSvg(scene, `Connectors of ${nameOf(path)}`);
    (await import("../node/write-files.js")).writeFiles([{ path: flags.svg, data: Buffer.from(svg) }], [path]);
  }
  if (flags.json) {
    const rows = canvas.edges.map(({ id }, i) => ({
      id,
      ...(lines[i] ?? { points: null, distance: null, turns: null }),
    }));
    terminal.write(`${JSON.stringify(rows)}\n`);
  } else {
    terminal.write(drawDiagram(scene, terminal.screen()) + report(canvas, lines));
  }
  return lines.includes(null) ? NO_ROUTE : ANSWERED;
}

/** Checked before the file is read, so that a wrong flag isn't blamed on the file. */
function optionsOf({ margin, turnCost, spacing }: ConnectFlags): DiagramOptions {
  return readRules({
    margin: parseOptionalNumber(margin, "--margin"),
    turnCost: parseOptionalNumber(turnCost, "--turn-cost"),
    spacing: parseOptionalNumber(spacing, "--spacing"),
  });
}

function sceneOf({ nodes, edges }: Canvas, lines: readonly (Line | null)[]): DiagramScene {
  const drawn = edges.flatMap(({ label, colour, from, to }, i) => {
    const line = lines[i];
    return line ? [{ ...line, label, colour, arrowAtStart: from.arrow, arrowAtEnd: to.arrow }] : [];
  });
  return { boxes: nodes, lines: drawn };
}

function report({ edges }: Canvas, lines: readonly (Line | null)[]): string {
  const name = ({ id, from, to }: CanvasEdge): string => `${quote(id)}, from ${quote(from.box)} to ${quote(to.box)}`;
  const measures = (turns: number, distance: number): string =>
    `${counted(turns, "turn")}, distance ${rounded(distance)}`;
  const found: string[] = [];
  const missing: string[] = [];
  let [turns, distance] = [0, 0];
  for (const [i, line] of lines.entries()) {
    if (line === null) missing.push(`${name(edges[i])}: no line, since every way crosses a box`);
    else found.push(`${name(edges[i])}: ${measures(line.turns, line.distance)}`);
    turns += line?.turns ?? 0;
    distance += line?.distance ?? 0;
  }
  const total = `${counted(found.length, "line")} for ${counted(edges.length, "edge")}: ${measures(turns, distance)}`;
  return `${[...abridge(found, MOST_LISTED, String), ...abridge(missing, MOST_LISTED, String), total].join("\n")}\n`;
}
