// As much of Markdown as the manual uses.
import { readFileSync } from "node:fs";

const FENCE = /^ *```(.*)\n([\s\S]*?)^ *```$/gm;

export function blocksOf(page) {
  const text = readFileSync(page, "utf8");
  return Array.from(text.matchAll(FENCE), ({ 1: language, 2: code, index }) => ({
    page,
    place: `${page}:${text.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
}

const proseOf = (page) => readFileSync(page, "utf8").replace(FENCE, "");

/** The targets of a page's links and pictures, less those that name a scheme. */
export function relativeLinksOf(page) {
  const links = proseOf(page)
    .replace(/`.*?`/g, "")
    .matchAll(/\]\(([^)\s]+)|\b(?:src|href)="(.+?)"/g);
  return Array.from(links, ([, markdown, html]) => markdown ?? html).filter((target) => !/^[a-z]+:/.test(target));
}

/** The anchors that GitHub gives a page's headings. A repeated heading gets a number. */
export function anchorsOf(page) {
  const slugs = Array.from(proseOf(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
  return slugs.map((slug, i) => {
    const repeats = slugs.slice(0, i).filter((earlier) => earlier === slug).length;
    return repeats === 0 ? slug : `${slug}-${repeats}`;
  });
}
