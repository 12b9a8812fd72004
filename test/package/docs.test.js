import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { project, testBlocks } from "../support/manual.js";
import { anchorsOf, blocksOf, relativeLinksOf } from "../support/markdown.js";

const pagesIn = (folder) => fs.readdirSync(folder).flatMap((name) => (name.endsWith(".md") ? join(folder, name) : []));
const pages = [".", "docs", "examples"].flatMap(pagesIn);
const blocks = pages.flatMap(blocksOf);

testBlocks(blocks);

test("the README's example passes strict TypeScript too", () => {
  const { code } = blocks.find((block) => block.page === "README.md" && block.language === "js");
  const run = project({ "block.ts": code });
  expect(run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--noEmit", "block.ts")).toBe("");
});

test("no block escapes these checks by its label", () => {
  expect(blocks.filter(({ language }) => !["js", "ts", "tsx", "sh", "text"].includes(language))).toEqual([]);
});

test.each(pages)("the links of %s lead somewhere", (page) => {
  const broken = relativeLinksOf(page).filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path === "" ? page : join(dirname(page), path);
    return !fs.existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken).toEqual([]);
});

test("npm start solves both root problems", () => {
  expect(execFileSync("npm", ["start"], { encoding: "utf8" })).toMatch(/\n9 turns, .*\n3 moves from /s);
});
