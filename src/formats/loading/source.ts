import { TurnwiseError, within } from "../../model/error.js";
import { checkFileSize } from "../../model/limits.js";
import { isRecord } from "../../model/names.js";
import { printable, quote } from "../../model/quote.js";
import { decodeText, UNDECODED } from "../decoding/decode.js";
import { badMap, type MapData, type MapOptions, type Source } from "../map.js";

/** Finds a file by its path from the map's folder, with forward slashes. */
export type Finder = (path: string, warn: (message: string) => void) => MapData | undefined;

/** What Node adds to the reading of a map. */
export interface Platform extends Pick<Source, "quickInflate"> {
  /** Where to look after the option `files`. */
  readonly find?: Finder | undefined;
}

interface Surroundings extends Platform {
  readonly options: MapOptions;
  readonly warnings: Set<string>;
}

/** `folder` is this file's own, from the map's, and ends in a slash unless it is empty. */
export function sourceOf(data: MapData, surroundings: Surroundings, folder: string = ""): Source {
  const { options, warnings, find, quickInflate } = surroundings;
  const parsed = Array.isArray(data) || isRecord(data) ? (data as object) : undefined;
  const content = parsed ? undefined : contentOf(data, options);
  checkFileSize(content?.length ?? 0);
  const unparsed = (): string | Uint8Array => {
    if (content !== undefined) return content;
    throw badMap(`Expected a string or bytes for this format, not ${quote(data)}.`);
  };
  const warn = (message: string): void => void warnings.add(message);
  let text: string | undefined;
  return {
    options,
    warn,
    warnings,
    quickInflate,
    parsed,
    bytes(most?: number): Uint8Array {
      const whole = unparsed();
      return (typeof whole === "string" ? new TextEncoder().encode(whole.slice(0, most)) : whole).subarray(0, most);
    },
    text(): string {
      text ??= decodeText(unparsed());
      return text;
    },
    include<Result>(name: string, what: string, read: (source: Source) => Result): Result {
      const slashed = name.replaceAll("\\", "/");
      const path = /^(\/|\w:)/.test(slashed) ? slashed : folder + slashed;
      try {
        const found = amongFiles(options.files ?? {}, path) ?? find?.(path, warn);
        if (found !== undefined) return read(sourceOf(found, surroundings, path.slice(0, path.lastIndexOf("/") + 1)));
      } catch (error) {
        throw within(`The ${what} ${quote(name)}`, error);
      }
      if (name.includes(UNDECODED))
        throw badMap(`The name of the ${what} ${quote(name)} is not UTF-8. Save the map as UTF-8.`);
      const advice = find ? "Put it beside the map." : 'Supply it in the option "files".';
      throw badMap(`The ${what} "${printable(name)}" is missing. ${advice}`);
    },
  };
}

/** Either kind of slash counts, since a map may come from another system. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

function contentOf(data: MapData, { format }: MapOptions): string | Uint8Array {
  // Under a legend with "all else", a name would pass for a map of one row.
  if (typeof data === "string" && format !== "text" && isFileName(data)) {
    const advice = "Fetch it first, or in Node use loadMap from turnwise/node.";
    throw badMap(`Expected a file's content, but ${quote(data)} is a path or a URL. ${advice}`);
  }
  if (typeof data === "string") return data;
  if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  if (Object.prototype.toString.call(data) === "[object ArrayBuffer]") return new Uint8Array(data as ArrayBuffer);
  throw badMap(`Expected a file's content as a string or bytes, or parsed JSON, not ${quote(data)}.`);
}

function isFileName(text: string): boolean {
  if (/^((https?|file):\/\/|blob:\w|data:\w+\/)/.test(text)) return true;
  return (
    text.length < 1024 &&
    /^[^\r\n"<{]*\w\.(t[ms]?[xj]|json|[ct]sv|txt|map|png|pgm|ya?ml|xml|ldtkl?)(\?\S*)?$/i.test(text)
  );
}

/** Files dropped on a page have lost their folders, so a base name counts where only one file has it. */
function amongFiles(files: NonNullable<MapOptions["files"]>, path: string): MapData | undefined {
  // A framework's observable map is no instance of Map.
  const entries: [string, MapData][] = Symbol.iterator in files ? [...files] : Object.entries(files);
  const exact = entries.find(([name]) => tidy(name) === tidy(path));
  if (exact !== undefined) return exact[1];
  const alike = entries.filter(([name]) => baseName(name).toLowerCase() === baseName(path).toLowerCase());
  if (alike.length <= 1) return alike[0]?.[1];
  throw new TurnwiseError("BAD_OPTION", `Several of the "files" have that base name. Name one ${quote(path)}.`);
}

function tidy(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}
