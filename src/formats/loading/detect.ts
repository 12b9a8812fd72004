import { namedValues } from "../../model/legend.js";
import { splitLines } from "../../model/rows.js";
import { isJsonArray } from "../decoding/decode.js";
import { badMap, type MapFormat, type MapOptions, type Source } from "../map.js";
import { pictureFormat } from "../pictures/picture-format.js";
import { hasPostLine, isMarkLine, isPostLine } from "../rows/maze/post-line.js";

/** The content alone decides, since names and extensions mislead. */
export function detectFormat(source: Source): MapFormat {
  const { parsed, options } = source;
  if (parsed !== undefined) return formatOfParsed(parsed);
  const picture = pictureFormat(source);
  if (picture !== undefined) return picture;
  const text = source.text().trim();
  const named = namedValues(options);
  if (named.size === 0 ? /^[\s,;]*$/.test(text) : text === "") throw badMap("The map is empty.");
  const head = text.slice(0, 4096);
  const lastLine = lastLineOf(text);
  const mayBeMaze = (options.walls ?? options.open ?? options.costs) === undefined && hasPostLine(head);
  if (mayBeMaze && endsAsMaze(text)) return "maze";
  if (/^P2\s/.test(head)) return "pgm";
  if (/^\{\s*["}]/.test(head)) return formatOfJson(text);
  if (/^<(\?xml|!|[a-z]+[\s>])/i.test(head)) return "tiled";
  if (isJsonArray(head)) return "matrix";
  // JSON under a title goes to its reader, which skips the title or gives the parser's message.
  if (/\{\s*"[\w$]+"\s*:/.test(head) && text.slice(-16).includes("}")) return formatOfJson(text);
  if (/^\{\s*[\w'/]/.test(head) && lastLine.endsWith("}") && head.includes(":") && !/\bimage\s*:/.test(head))
    return "tiled";
  if (/(^|[\r\n{])[ \t]*["']?(image|resolution|free_thresh)["']?[ \t]*:/.test(head)) return "ros";
  if (/^[ \t]*(type[ \t]+octile|(height|width)[ \t]+\d+[ \t]*[\r\n]+[ \t]*(height|width)\b)/im.test(head)) {
    return "movingai";
  }
  if (isMatrix(text, options)) return "matrix";
  // Above a map of characters, posts are the frame of a title.
  return mayBeMaze && /[^#@X█.\sSGE]/.test(lastLine) ? "maze" : "text";
}

function lastLineOf(text: string): string {
  return text.slice(Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1);
}

/** Under its bottom wall, a maze may have the marks of its gaps. */
function endsAsMaze(text: string): boolean {
  const last = lastLineOf(text);
  if (isMarkLine(last)) return isPostLine(lastLineOf(text.slice(0, -last.length).trimEnd()));
  return isPostLine(last);
}

function formatOfParsed(parsed: object): MapFormat {
  if (Array.isArray(parsed)) return "matrix";
  if ("free_thresh" in parsed || ("image" in parsed && "resolution" in parsed)) return "ros";
  return ["jsonVersion", "layerInstances", "uniqueIdentifer", "defs"].some((key) => key in parsed) &&
    !("tilewidth" in parsed)
    ? "ldtk"
    : "tiled";
}

function formatOfJson(text: string): MapFormat {
  if (/"(jsonVersion|layerInstances|uniqueIdentifer)"\s*:/.test(text) && !/"tilewidth"\s*:/.test(text)) return "ldtk";
  return /"(free_thresh|resolution)"\s*:/.test(text) && !/"tilewidth"\s*:/.test(text) ? "ros" : "tiled";
}

/** Judges by the last lines, which no title reaches. */
function isMatrix(text: string, options: MapOptions): boolean {
  if (options.valuesAsCosts || /^"?sep=./i.test(text)) return true;
  const named = namedValues(options);
  const tail = splitLines(text.slice(-(1 << 18)));
  const lines = tail.map((line) => line.trim()).filter((line) => /[^\s,;"]/.test(line));
  const isNumber = (word: string): boolean => /^([+-]?\d+(\.\d+)?(e[+-]?\d+)?)?$/i.test(word);
  // Under a legend of characters, digits and marks are only some of the characters of a text.
  const takesMarks = [...named].every(isNumber);
  const isCell = (word: string): boolean => isNumber(word) || (takesMarks && /^[\dSGE]+$/.test(word));
  const telling = takesMarks ? lines.filter((line) => /[^\s,;|"SGE]/.test(line)) : lines;
  const sample = telling.slice(-Math.min(9, Math.max(1, telling.length >> 1)));
  const ofCells = sample.filter((line) => /\d/.test(line) && line.split(/[\s,;|"]+/, 50).every(isCell));
  if (2 * ofCells.length > sample.length) return true;
  const isTable = (separator: string): boolean => {
    const counts = lines.slice(-3).map((line) => line.split(separator).length);
    return !named.has(separator) && counts[0] > 1 && counts.every((count) => count === counts[0]);
  };
  return [",", ";", "\t"].some(isTable);
}
