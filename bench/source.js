import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { rolldown } from "rolldown";
import { topLevel } from "../scripts/top-level.js";
import { moduleIn } from "../test/support/bundle.js";

/**
 * Imports what the package doesn't export, built as the core is. `source` imports from src, as in
 * `export * from "./search/find-route.js"`. Each call makes a copy of its own, which takes only its own grids.
 */
export async function importSource(source) {
  const { input, plugins } = moduleIn("src", source);
  const folder = mkdtempSync(join(tmpdir(), "turnwise-source-"));
  try {
    const file = join(folder, "source.mjs");
    await (await rolldown({ input, plugins: [...plugins, topLevel] })).write({ file, minify: false });
    return await import(pathToFileURL(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
