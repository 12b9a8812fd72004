import { terrainOf } from "../../model/grid.js";
import type { Point } from "../../model/point.js";
import { drawMap } from "../../render/terminal/map.js";
import { costSummary } from "../../search/view/cost-summary.js";
import { ANSWERED, abridge, counted, placeName, rounded, type Status, type Terminal } from "../io/terminal.js";
import { type MapFlags, openMap } from "../map/open-map.js";
import { extentOf, hasWorld, unitName } from "../map/units.js";

interface InfoFlags extends MapFlags {
  readonly json?: boolean;
}

export async function info(path: string, flags: InfoFlags, terminal: Terminal): Promise<Status> {
  const map = await openMap(path, flags, terminal);
  const { format, grid, starts, goals } = map;
  const { width, height } = grid;
  const terrain = terrainOf(grid);
  let open = 0;
  for (let cell = 0; cell < terrain.open.length; cell++) open += terrain.open[cell];
  await map.save({ grid, starts, goals });
  if (flags.json) {
    terminal.write(`${JSON.stringify({ format, width, height, open })}\n`);
    return ANSWERED;
  }
  const { least, most } = costSummary(terrain);
  const listed = (points: readonly Point[]): string => abridge(points, 8, placeName).join(", ");
  const shape = grid.layout === "square" ? "" : ` hexagons (${grid.layout})`;
  const lines = [
    `${format}, ${width} × ${height}${shape}, with ${counted(open, "open cell")}`,
    open > 0 && (least !== 1 || most !== 1) && `Costs from ${rounded(least)} to ${rounded(most)}`,
    terrain.oneWayCells > 0 && counted(terrain.oneWayCells, "one-way cell"),
    terrain.fencedCells > 0 && `${counted(terrain.fencedCells, "cell")} with a fence`,
    terrain.tolls !== null && `${counted(terrain.tolls.count, "cell")} with a toll`,
    terrain.links !== null && counted(terrain.links.count, "link"),
    starts.length > 0 && `Starts: ${listed(starts)}`,
    goals.length > 0 && `Goals: ${listed(goals)}`,
    hasWorld(map) && `With --world: ${shape && "centres from "}${extentOf(map)} ${unitName(map)}`,
    hasWorld(map) && `Cell size: ${map.cellSize} ${unitName(map)}`,
  ];
  terminal.write(`${drawMap({ grid, starts, goals }, terminal.screen())}${lines.filter(Boolean).join("\n")}\n`);
  return ANSWERED;
}
