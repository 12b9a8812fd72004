import { isAbsolute } from "node:path";
import { defineConfig } from "rolldown";

// The command line is bundled as CommonJS, because loading it module by module takes longer than most searches.
// A dynamic import becomes a file of its own, so a run loads only the command and the format in use.
export default defineConfig({
  input: "src/cli/main.ts",
  platform: "node",
  external: (id, importer) => importer !== undefined && !id.startsWith(".") && !isAbsolute(id),
  output: {
    dir: "dist/cli",
    format: "cjs",
    entryFileNames: "[name].cjs",
    chunkFileNames: "[name].cjs",
    dynamicImportInCjs: false,
    comments: false,
  },
});
