// Files that are no map. Each is refused as what it is, since a reader would blame its rows.
import { quote } from "../../model/quote.js";
import { splitLines } from "../../model/rows.js";
import { badMap } from "../map.js";

type Signatures = readonly (readonly [RegExp, string])[];

/** By their first bytes, each read as one character. */
const BINARIES: Signatures = [
  [
    /^(ÿØÿ|GIF8[79]a|RIFF....WEBP|II\*\0|MM\0\*|BM....\0\0\0\0|P[1346]\s+(#|\d+\s+\d))/s,
    "a picture of another kind. Save it as PNG",
  ],
  [/^(PK..[^\w\s]\0|ÐÏ.à)/s, "a spreadsheet or an archive. Save the map as CSV, or unpack it"],
  [/^.\x8b./s, "compressed with gzip. Unpack it"],
  [/^(7z¼¯|Rar!.|ý7zXZ|BZh\d1AY|\(µ\/ý)/s, "compressed. Unpack it"],
  [/^%PDF-/, "a PDF. Save the map in it as PNG"],
  [/^\x93NUMPY/, "a NumPy array. Save it as text, with numpy.savetxt"],
];

/** What a checkout or a download leaves in place of a file. */
const STAND_INS: Signatures = [
  [/^version https:\/\/git-lfs\./, 'a Git LFS pointer, and not the file itself. Fetch that with "git lfs pull"'],
  [/^[./]*(git\/)?annex\/objects\//, 'a git-annex pointer, and not the file itself. Fetch that with "git annex get"'],
  [
    /^((error:? )?[45]\d\d:? [a-z][a-z -]+|not found|forbidden|unauthorized|cannot get \/\S*)\.?$/i,
    "a web server's error message, and not the file itself. Check its address, and download it again",
  ],
  [/^(<!--.*?-->\s*)?<(!doctype html|html[\s>])/is, "a web page, and not the file itself. Download the raw file"],
];

const YAML_KEY = /^\s*(- +)?["']?[a-z_/][\w ./*-]*["']?:(\s|$)/i;

export function refuseBinary(start: string): void {
  refuse(BINARIES, start);
}

export function refuseStandIn(text: string): void {
  refuse(STAND_INS, text.slice(0, 4096).trim());
}

/** Call it once text has failed as a map of characters or numbers. It returns if the text may be a faulty map. */
export function refuseOtherText(text: string): void {
  const all = splitLines(text.slice(0, 1 << 16));
  const conflict = all.findIndex((line) => /^<{7} \S/.test(line));
  if (conflict >= 0) throw badMap(`Line ${conflict + 1} begins a merge conflict. Resolve it.`);
  const lines = all.map((line) => line.trim()).filter((line) => line !== "" && !/^# /.test(line));
  const most = (test: (line: string) => boolean): boolean => 2 * lines.filter(test).length > lines.length;
  if (most((line) => /^\d+\s+\S.*\.map(\s+[\d.]+){7}$/.test(line) || /^version [\d.]+$/.test(line))) {
    throw badMap("The file is a list of MovingAI scenarios, and no map. Open the map that it names.");
  }
  if (lines.some((line) => YAML_KEY.test(line)) && most((line) => YAML_KEY.test(line) || /^- \S/.test(line))) {
    throw badMap('The file is YAML, but no ROS map: it has no "image", "resolution" and "origin".');
  }
  // The rows of a faulty map still agree in their length, or in their number of cells.
  const agree = (measure: (line: string) => number): boolean => {
    const middle = lines.map(measure).sort((a, b) => a - b)[lines.length >> 1];
    return middle > 1 && lines.length > 1 && most((line) => measure(line) === middle);
  };
  const hasWords = (line: string): boolean => /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/.test(line);
  const isTable = [/[,;\t|]/, /\s+/].some((separator) => agree((line) => line.split(separator).length));
  if (lines.length > 2 && most(hasWords) && !agree((line) => line.length) && !isTable) {
    throw badMap(`The file is of an unknown kind: it is lines of words, such as ${quote(lines[0])}, and no map.`);
  }
}

function refuse(signatures: Signatures, start: string): void {
  const found = signatures.find(([signature]) => signature.test(start));
  if (found !== undefined) throw badMap(`The data is ${found[1]}.`);
}
