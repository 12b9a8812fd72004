import { planeRoute } from "../../plane/plane-route.js";
import { drawPlane } from "../../render/terminal/plane.js";
import { parseBigPoint, parsePiece } from "../io/flag-values.js";
import { type PictureFlags, savePlanePictures } from "../io/pictures.js";
import { ANSWERED, counted, NO_ROUTE, placeName, type Status, shiftName, type Terminal } from "../io/terminal.js";

interface MovesFlags extends PictureFlags {
  readonly piece: string;
  readonly from: string;
  readonly to: string;
  readonly json?: boolean;
}

export async function moves(flags: MovesFlags, terminal: Terminal): Promise<Status> {
  const from = parseBigPoint(flags.from, "--from");
  const to = parseBigPoint(flags.to, "--to");
  const found = planeRoute(from, to, { piece: parsePiece(flags.piece) });
  const title = `${flags.piece} from ${placeName(from)} to ${placeName(to)}`;
  await savePlanePictures({ goal: { x: to.x - from.x, y: to.y - from.y }, legs: found?.legs ?? [] }, flags, title);
  if (flags.json) {
    terminal.write(`${JSON.stringify(found, (_, value) => (typeof value === "bigint" ? String(value) : value))}\n`);
  } else if (found === null) {
    terminal.write("No route: this piece can never get there.\n");
  } else {
    let { x, y } = from;
    let text = `${drawPlane(found.legs, terminal.screen())}${counted(found.moves, "move")} from ${placeName(from)}\n`;
    for (const { dx, dy, times } of found.legs) {
      x += dx * times;
      y += dy * times;
      text += `  ${times} × ${shiftName(dx, dy)} to ${placeName({ x, y })}\n`;
    }
    terminal.write(text);
  }
  return found ? ANSWERED : NO_ROUTE;
}
