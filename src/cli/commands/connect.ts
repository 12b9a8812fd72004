import { JUMP } from "../../connectors/drawing/svg-path.js";
import { Diagram, type DiagramOptions, type Line } from "../../connectors/index.js";
import { readLength, readRules } from "../../connectors/input.js";
import { type CanvasLink, parseCanvas } from "../../formats/canvas.js";
import { readName } from "../../model/names.js";
import { quote } from "../../model/quote.js";
import { readDiagramScene } from "../../render/diagram/scene.js";
import { drawDiagram } from "../../render/diagram/terminal.js";
import { parseOptionalNumber } from "../io/flag-values.js";
import { nameOf, withInput } from "../io/input.js";
import { type PictureFlags, saveDiagramPictures } from "../io/pictures.js";
import { ANSWERED, abridge, complain, counted, NO_ROUTE, rounded, type Status, type Terminal } from "../io/terminal.js";

interface ConnectFlags extends PictureFlags {
  readonly margin?: string;
  readonly turnCost?: string;
  readonly spacing?: string;
  readonly straighten?: string;
  readonly groups?: DiagramOptions["groups"];
  readonly trunk?: string;
  readonly jump?: string;
  readonly fallback?: boolean;
  readonly json?: boolean;
}

const MOST_LISTED = 40;

export async function connect(path: string, flags: ConnectFlags, terminal: Terminal): Promise<Status> {
  const options = optionsOf(flags);
  const trunk = trunkOf(flags);
  const jump = readLength(parseOptionalNumber(flags.jump, "--jump") ?? JUMP, "--jump");
  const warn = (warning: string): void => complain(terminal, `turnwise: warning: ${nameOf(path)}: ${warning}\n`);
  const { warnings, ...scene } = await withInput(path, terminal, (data) => {
    const canvas = parseCanvas(data);
    return {
      ...canvas,
      lines: new Diagram(canvas.boxes, options).route(canvas.links, { trunk, fallback: flags.fallback }),
    };
  });
  const { links, lines } = scene;
  const ofPictures = await saveDiagramPictures(scene, flags, { title: `Connectors of ${nameOf(path)}`, jump }, [path]);
  for (const warning of [...warnings, ...ofPictures]) warn(warning);
  if (flags.json) {
    const rows = links.map(({ id }, i) => ({
      id,
      ...(lines[i] ?? { points: null, distance: null, turns: null }),
    }));
    terminal.write(`${JSON.stringify(rows)}\n`);
  } else {
    terminal.write(drawDiagram(readDiagramScene(scene), terminal.screen(), jump > 0) + report(links, lines));
  }
  return lines.includes(null) ? NO_ROUTE : ANSWERED;
}

/** Checked before the file is read, so that a wrong flag isn't blamed on the file. */
function optionsOf({ margin, turnCost, spacing, straighten, groups }: ConnectFlags): DiagramOptions {
  return readRules({
    margin: parseOptionalNumber(margin, "--margin"),
    turnCost: parseOptionalNumber(turnCost, "--turn-cost"),
    spacing: parseOptionalNumber(spacing, "--spacing"),
    straighten: parseOptionalNumber(straighten, "--straighten"),
    groups,
  });
}

/** A canvas can't name trunks, so the edges that have this end on one side of one node get the same. */
function trunkOf({ trunk }: ConnectFlags): ((link: CanvasLink) => string) | undefined {
  if (trunk === undefined) return undefined;
  const end = readName(trunk, ["from", "to"] as const, "--trunk", "BAD_OPTION");
  return (link) => `${link[end].side} ${link[end].box}`;
}

function report(edges: readonly CanvasLink[], lines: readonly (Line | null)[]): string {
  const name = ({ id, from, to }: CanvasLink): string => `${quote(id)}, from ${quote(from.box)} to ${quote(to.box)}`;
  const measures = (turns: number, distance: number): string =>
    `${counted(turns, "turn")}, distance ${rounded(distance)}`;
  const found: string[] = [];
  const faulty: string[] = [];
  let [turns, distance] = [0, 0];
  for (const [i, line] of lines.entries()) {
    if (line === null) faulty.push(`${name(edges[i])}: no line, since every way crosses a box`);
    else if (line.blocked) faulty.push(`${name(edges[i])}: ${measures(line.turns, line.distance)}, across a box`);
    else found.push(`${name(edges[i])}: ${measures(line.turns, line.distance)}`);
    turns += line?.turns ?? 0;
    distance += line?.distance ?? 0;
  }
  const total = `${counted(lines.filter(Boolean).length, "line")} for ${counted(edges.length, "edge")}: ${measures(turns, distance)}`;
  return `${[...abridge(found, MOST_LISTED, String), ...abridge(faulty, MOST_LISTED, String), total].join("\n")}\n`;
}
