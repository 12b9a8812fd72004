import { expect, test } from "vitest";
import { dice, openCells, randomCosts } from "../support/generate.js";
import { cli } from "../support/product.js";
import { textbookTurns } from "../support/textbook.js";

const maze = "3 4\n1 1\n3 4\n..#.\n#...\n..#.\n";

test.each([
  ["as it is", maze],
  ["with CRLF and a byte-order mark", `\ufeff${maze.replaceAll("\n", "\r\n")}`],
  ["with stray white space", `\n${maze.replaceAll("\n", " \n\n")}`],
  ["with no last newline", maze.trimEnd()],
  ["in UTF-16", Buffer.from(`\ufeff${maze}`, "utf16le")],
])("typical90-043 reads a maze %s", async (_, input) => {
  expect(await cli("judge typical90-043", input)).toEqual({ status: 0, out: "3\n", err: "" });
});

test("typical90-043 agrees with the textbook", async () => {
  const roll = dice(43);
  for (let round = 0; round < 200; round++) {
    const costs = randomCosts(roll, roll.between(1, 12), roll.between(1, 9), 0.3);
    costs[0][0] = 1;
    const [from, to] = [0, 1].map(() => roll.pick(openCells(costs)));
    const head = [costs.length, costs[0].length, from.y + 1, from.x + 1, to.y + 1, to.x + 1].join(" ");
    const rows = costs.map((row) => row.map((cost) => (cost === 1 ? "." : "#")).join(""));
    const turns = textbookTurns(costs, [from])[to.y][to.x];
    expect((await cli("judge typical90-043", [head, ...rows].join("\n"))).out).toBe(
      `${turns < Infinity ? turns : -1}\n`,
    );
  }
});

test("typical90-043 prints -1 and exits with 1 where there is no route", async () => {
  expect(await cli("judge typical90-043", "1 3\n1 1\n1 3\n.#.\n")).toEqual({ status: 1, out: "-1\n", err: "" });
});

test.each([
  ["7 7\n7 7\n", "0\n"],
  ["1 1\n1000000000 1000000000\n", "1\n"],
  ["1 1\n1 1000000000\n", "3\n"],
])("abc184-c answers %j", async (input, out) => {
  expect(await cli("judge abc184-c", input)).toEqual({ status: 0, out, err: "" });
});

test.each([
  ["typical90-043", "", /before the height H/],
  ["typical90-043", "3 4\n1 1\n3", /line 3, before the goal's column/],
  ["typical90-043", "3 four\n", /Line 1 has "four" for the width W/],
  ["typical90-043", maze.slice(0, -5), /Line 6 \(row 3\) is missing/],
  ["typical90-043", `${maze}....\n`, /Line 7 \(row 4\) is one row too many/],
  ["typical90-043", maze.replace("#...", "#.."), /Line 5 \(row 2\) has 3 cells.*width of 4/],
  ["typical90-043", maze.replace("#...", "#.o."), /"o" at line 5 \(row 2\), column 3/],
  ["typical90-043", maze.replace("#...", "#..é"), /"é" at line 5 \(row 2\), column 4/],
  ["typical90-043", maze.replace("1 1", "0 1"), /start on line 2, at row 0, column 1, is outside/],
  ["typical90-043", maze.replace("1 1\n3 4", "1 1\n3 3"), /goal on line 3, at row 3, column 3, is on a wall/],
  ["typical90-043", "99999 99999\n1 1\n1 1\n", /past the limit/],
  ["abc184-c", "1 1\n2", /before c2/],
  ["abc184-c", "1 1\n2 2 2", /Line 2 has "2" after the last number/],
  ["abc184", "", /Did you mean "abc184-c"/],
])("%s refuses %j", async (problem, input, message) => {
  expect(await cli(["judge", problem], input)).toEqual({ status: 2, out: "", err: expect.stringMatching(message) });
});
