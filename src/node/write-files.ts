import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";
import { TurnwiseError } from "../model/error.js";
import { printable } from "../model/quote.js";
import { causeOf, whenReady } from "./read-file.js";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "its folder doesn't exist",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "its name is too long",
};

interface Output {
  readonly path: string;
  readonly data: Uint8Array;
}

interface Target extends Output {
  /** Equal for two names of one file. */
  readonly identity: string;
  /** The file to replace, past any links, or the descriptor or device to write to. */
  readonly place: string | number;
  readonly replaces: boolean;
  /** The permissions of the file that is there now, if one is. */
  readonly mode: number | undefined;
}

/**
 * Writes all the files or, as far as a file system allows, none. Each is written beside its target and then renamed.
 * @throws `BAD_OPTION` for a path that can't be written, is one of `inputs`, or is given twice. Among `inputs`, "-" is
 * standard input.
 */
export function writeFiles(outputs: readonly Output[], inputs: readonly string[]): void {
  const targets = targetsOf(outputs, inputs);
  const temporaries: string[] = [];
  const beside = ({ place }: Target): string => {
    const path = join(dirname(String(place)), `.turnwise-${randomUUID()}.tmp`);
    temporaries.push(path);
    return path;
  };
  try {
    const files = targets.filter(({ replaces }) => replaces);
    const drafts = files.map((file) => attempt(file, () => writeDraft(file, beside(file))));
    // A device can't be put back, so it waits until the drafts are safe.
    for (const target of targets) if (!target.replaces) attempt(target, () => writeDirectly(target));
    replaceAll(files, drafts, beside);
  } finally {
    for (const path of temporaries) if (fs.existsSync(path)) fs.unlinkSync(path);
  }
}

/** Refuses the paths that `writeFiles` is sure to refuse, before long work goes into their content. */
export function checkPaths(paths: readonly string[], inputs: readonly string[]): void {
  targetsOf(
    paths.map((path) => ({ path, data: new Uint8Array() })),
    inputs,
  );
}

function targetsOf(outputs: readonly Output[], inputs: readonly string[]): Target[] {
  const read = inputs.map(identityOfInput);
  const targets = outputs.map((output) => attempt(output, () => locate(output)));
  for (const [i, { path, identity }] of targets.entries()) {
    if (read.includes(identity)) throw unwritable(path, "it is also an input");
    if (targets.findIndex((other) => other.identity === identity) < i) {
      throw unwritable(path, "it is given for two outputs");
    }
  }
  return targets;
}

/** A rename can fail after an earlier one went through, so every file but the last keeps a copy to go back to. */
function replaceAll(files: readonly Target[], drafts: readonly string[], beside: (file: Target) => string): void {
  const undo: (() => void)[] = [];
  try {
    for (const [i, file] of files.entries()) {
      const place = String(file.place);
      const copy = file.mode !== undefined && i < files.length - 1 ? beside(file) : undefined;
      if (copy) attempt(file, () => fs.copyFileSync(place, copy, fs.constants.COPYFILE_EXCL));
      attempt(file, () => fs.renameSync(drafts[i], place));
      undo.push(() => (copy ? fs.renameSync(copy, place) : fs.unlinkSync(place)));
    }
  } catch (error) {
    for (const step of undo) step();
    throw error;
  }
}

function locate(output: Output): Target {
  const { path } = output;
  if (path === "") throw unwritable(path, "the name is empty");
  const stats = fs.statSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats?.isDirectory() || path.endsWith("/") || path.endsWith(sep)) throw unwritable(path, "it names a folder");
  if (stats === undefined) {
    const place = followLinks(path);
    return { ...output, identity: place, place, replaces: true, mode: undefined };
  }
  const identity = identityOf(stats);
  // Standard output may be a file that the shell holds open, or a socket that can't be opened by name.
  const stream = [1, 2].find((descriptor) => identityOf(fs.fstatSync(descriptor, { bigint: true })) === identity);
  if (stream !== undefined || !stats.isFile()) {
    return { ...output, identity, place: stream ?? path, replaces: false, mode: undefined };
  }
  // A rename would replace even a read-only file.
  fs.accessSync(path, fs.constants.W_OK);
  return { ...output, identity, place: followLinks(path), replaces: true, mode: Number(stats.mode) & 0o777 };
}

/** Unlike `realpath`, this follows a link to a file that doesn't exist yet. `stat` has ruled out a circle. */
function followLinks(path: string): string {
  const folder = fs.realpathSync.native(dirname(path));
  const place = join(folder, basename(path));
  if (!fs.lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return place;
  const next = fs.readlinkSync(place);
  return followLinks(isAbsolute(next) ? next : folder + sep + next);
}

function writeDraft({ data, mode }: Target, draft: string): string {
  fs.writeFileSync(draft, data, { flag: "wx", mode });
  // The umask has trimmed the mode, and a replaced file keeps all of its own.
  if (mode !== undefined) fs.chmodSync(draft, mode);
  return draft;
}

function writeDirectly({ place, data }: Target): void {
  if (typeof place === "string") fs.writeFileSync(place, data);
  else for (let done = 0; done < data.length; ) done += whenReady(() => fs.writeSync(place, data, done)) || Infinity;
}

function identityOf({ dev, ino }: fs.BigIntStats): string {
  return `${dev}:${ino}`;
}

function identityOfInput(path: string): string | undefined {
  try {
    if (path !== "-") return identityOf(fs.statSync(path, { bigint: true }));
    // A terminal or a socket may be both the input and the output, and writing to it loses nothing.
    const stats = fs.fstatSync(0, { bigint: true });
    return stats.isFile() ? identityOf(stats) : undefined;
  } catch {
    // What has no file can't be overwritten.
    return undefined;
  }
}

function attempt<Result>({ path }: Output, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof TurnwiseError) throw error;
    throw unwritable(path, CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? causeOf(error));
  }
}

function unwritable(path: string, cause: string): TurnwiseError {
  return new TurnwiseError("BAD_OPTION", `Can't write "${printable(path)}": ${cause}.`);
}
