export const FONT_SIZE: number = 13;
export const LINE_HEIGHT: number = 16;

/** A generous guess at a text's width in a sans-serif font, since an SVG can't wrap text itself. */
export function widthOf(text: string): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * FONT_SIZE;
}

function emsOf(character: string): number {
  if (character >= "\u2e80") return 1.05;
  if (/[ijltfr.,:;'!|()[\] /-]/.test(character)) return 0.36;
  return /[A-Zmw@%]/.test(character) ? 0.8 : 0.6;
}

/** Breaks a text into at most `most` rows of at most `width`, at spaces where it can. An ellipsis marks a cut. */
export function wrap(text: string, width: number, most: number): string[] {
  const rows: string[] = [];
  for (const paragraph of text.trim().split(/\r\n?|\n/)) {
    let row = "";
    for (const character of paragraph.replace(/\s+/g, " ").trim()) {
      if (row !== "" && character !== " " && widthOf(row + character) > width) {
        const space = row.lastIndexOf(" ");
        rows.push(space < 0 ? row : row.slice(0, space));
        row = space < 0 ? "" : row.slice(space + 1);
      }
      if (rows.length > most) break;
      row += character;
    }
    if (rows.push(row) > most) return [...rows.slice(0, most - 1), `${[...rows[most - 1]].slice(0, -1).join("")}…`];
  }
  return rows;
}
