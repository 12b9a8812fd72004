import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const pages = ["README.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((name) =>
  name.endsWith(".md"),
);
const blocks = pages.flatMap((page) =>
  Array.from(readFileSync(page, "utf8").matchAll(/^```js\n(.*?)^```$/gms), ([, code], index) => ({
    page,
    index,
    code,
  })),
);

// Each block is a whole program. A comment after a `console.log` gives what that line prints.
test.each(blocks)("block $index of $page prints what it says", ({ code }) => {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`).join("");
  const env = { ...process.env, NO_COLOR: "1", FORCE_COLOR: "0" };
  const printed = execFileSync("node", ["--input-type=module"], { input: code, encoding: "utf8", env });
  expect(printed).toBe(promised);
});

test("npm start solves both root problems", () => {
  expect(execFileSync("npm", ["start"], { encoding: "utf8" })).toMatch(/\n9 turns, .*\n3 moves from /s);
});
