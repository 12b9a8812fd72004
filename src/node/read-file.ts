import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { TurnwiseError } from "../model/error.js";
import { checkFileSize, MAX_FILE_BYTES } from "../model/limits.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  ENOTDIR: "a part of its path isn't a folder",
};

/** Why a file operation failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** A whole file, by its path or its descriptor. It stops at the limit even where the size isn't known, as in a pipe. */
export function readFile(source: string | number): Uint8Array {
  let opened: number | undefined;
  try {
    if (typeof source === "string") opened = openSync(source, "r");
    return readToEnd(opened ?? (source as number));
  } catch (error) {
    throw error instanceof TurnwiseError ? error : new TurnwiseError("BAD_MAP", `Can't read it: ${causeOf(error)}.`);
  } finally {
    if (opened !== undefined) closeSync(opened);
  }
}

function readToEnd(file: number): Uint8Array {
  const { size } = fstatSync(file);
  checkFileSize(size);
  let bytes = Buffer.allocUnsafe(Math.max(size + 1, 1 << 20));
  for (let total = 0; ; ) {
    if (total === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * total, MAX_FILE_BYTES + 1));
    const length = whenReady(() => readSync(file, bytes, total, bytes.length - total, null));
    if (length === 0) return bytes.subarray(0, total);
    total += length;
    checkFileSize(total);
  }
}

/** Repeats a read or a write on a pipe that another process has made non-blocking, until it goes through. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EOF") return 0; // how Windows ends a pipe
      if (code !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}
