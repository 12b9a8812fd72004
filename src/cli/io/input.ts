import { within } from "../../model/error.js";
import { printable } from "../../model/quote.js";
import { readFile } from "../../node/read-file.js";
import type { Terminal } from "./terminal.js";

export function nameOf(path: string): string {
  return path === "-" ? "standard input" : printable(path);
}

/** Reads a file, or standard input for "-", and puts its name in front of whatever is wrong with it. */
export async function withInput<Result>(
  path: string,
  terminal: Terminal,
  read: (data: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await read(path === "-" ? terminal.readInput() : readFile(path));
  } catch (error) {
    throw within(nameOf(path), error);
  }
}
