import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseXml } from "@rgrove/parse-xml";
import { decode } from "fast-png";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { moves } from "../../src/cli/commands/moves.ts";
import { savePictures } from "../../src/cli/io/pictures.ts";
import { Grid } from "../../src/index.ts";
import { renderPng, renderSvg } from "../../src/render/index.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, renameSync: vi.fn(real.renameSync), writeFileSync: vi.fn(real.writeFileSync) };
});

const scene = { grid: Grid.fromText(".#\n..") };
const posix = test.skipIf(process.platform === "win32");
let folder;
const path = (name) => join(folder, name);
const read = (name) => fs.readFileSync(path(name), "utf8");
const names = () => fs.readdirSync(folder).sort();
const save = (flags, inputs = []) => savePictures(scene, flags, "a map", inputs);

beforeEach(() => {
  folder = fs.mkdtempSync(join(tmpdir(), "turnwise-"));
  fs.writeFileSync(path("old.svg"), "old");
});
afterEach(() => fs.rmSync(folder, { recursive: true }));

async function expectRefusal(saving, message, files = ["old.svg"]) {
  await expect(saving).rejects.toMatchObject({ name: "TurnwiseError", message: expect.stringMatching(message) });
  expect(read("old.svg")).toBe("old");
  expect(names()).toEqual(files);
}

/** Lets a function of the file system work once, and then fail. */
function failSecond(call, code) {
  call.mockImplementationOnce(call.getMockImplementation()).mockImplementationOnce(() => {
    throw Object.assign(new Error(code), { code });
  });
}

test("both pictures are saved as the library draws them, and nothing else is left", async () => {
  await save({ svg: path("old.svg"), png: path("new.png") }, ["-"]);
  expect(read("old.svg")).toBe(renderSvg(scene, { title: "a map" }));
  expect(fs.readFileSync(path("new.png")).equals(renderPng(scene, { title: "a map" }))).toBe(true);
  expect(names()).toEqual(["new.png", "old.svg"]);
});

test("one bad path leaves the other file as it was", async () => {
  const svg = path("old.svg");
  await expectRefusal(save({ svg, png: path("no/a.png") }), /a\.png": its folder doesn't exist/);
  await expectRefusal(save({ svg, png: folder }), /names a folder/);
  await expectRefusal(save({ svg, png: `${path("new")}/` }), /names a folder/);
  await expectRefusal(save({ svg, png: "" }), /name is empty/);
});

test("an input isn't replaced, and one file doesn't take two pictures", async () => {
  await expectRefusal(save({ svg: `${folder}/./old.svg` }, [path("old.svg")]), /old\.svg": it is also an input/);
  await expectRefusal(save({ svg: path("new"), png: `${folder}/./new` }), /two outputs/);
});

test("a full disk or a failed rename leaves every file as it was", async () => {
  failSecond(fs.writeFileSync, "ENOSPC");
  await expectRefusal(save({ svg: path("old.svg"), png: path("new.png") }), /new\.png": the disk is full/);
  for (const svg of [path("old.svg"), path("new.svg")]) {
    failSecond(fs.renameSync, "EPERM");
    await expectRefusal(save({ svg, png: path("new.png") }), /new\.png": permission is denied/);
  }
});

posix("links are followed, even to a file that isn't there yet, and permissions are kept", async () => {
  fs.symlinkSync("old.svg", path("a"));
  fs.symlinkSync("new.png", path("b"));
  fs.chmodSync(path("old.svg"), 0o660);
  await expectRefusal(save({ svg: path("a") }, [path("old.svg")]), /also an input/, ["a", "b", "old.svg"]);
  await save({ svg: path("a"), png: path("b") });
  expect([fs.readlinkSync(path("a")), fs.readlinkSync(path("b"))]).toEqual(["old.svg", "new.png"]);
  expect(read("old.svg")).toMatch(/^<svg/);
  expect(fs.statSync(path("old.svg")).mode & 0o777).toBe(0o660);
  expect(names()).toEqual(["a", "b", "new.png", "old.svg"]);
});

test.each([
  ["knight", "0,0", 0],
  ["knight", "7,-3", 0],
  ["super-ryuma", "-1000000,25", 0],
  ["knight", `1${"0".repeat(400)},-5`, 0],
  ["bishop", "1,0", 1],
])("moves saves a picture of modest size, case %#", async (piece, to, status) => {
  const flags = { piece, from: "0,0", to, json: true, svg: path("a.svg"), png: path("a.png") };
  expect(await moves(flags, { write() {} })).toBe(status);
  const { width, height } = decode(fs.readFileSync(path("a.png")));
  expect(Math.max(width, height)).toBeLessThan(1100);
  expect(parseXml(read("a.svg")).root.attributes.width).toBe(`${width}`);
  expect(read("a.svg")).not.toMatch(/NaN|Infinity/);
});
