import { decodeText } from "../formats/decode.js";
import type { MapContent } from "../formats/map.js";
import { readMovingAi } from "../formats/movingai.js";
import { readText } from "../formats/text.js";
import { within } from "../model/error.js";
import { readFile } from "../node/read-file.js";
import type { Terminal } from "./terminal.js";

/** Reads a file, or standard input for "-", and puts its name in front of whatever is wrong with it. */
export async function withInput<Result>(
  path: string,
  terminal: Terminal,
  read: (data: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read(path === "-" ? terminal.readInput() : readFile(path));
  } catch (error) {
    throw within(path === "-" ? "standard input" : path, error);
  }
}

export function openMap(path: string, terminal: Terminal): Promise<MapContent> {
  return withInput(path, terminal, (data) => {
    const text = decodeText(data);
    return /^\s*type\s/i.test(text) ? readMovingAi(text) : readText(text);
  });
}
