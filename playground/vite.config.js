import { defineConfig } from "vite";
import { licences } from "../rolldown.config.js";

const rolldownOptions = { output: { postFooter: licences } };

// The page imports "turnwise" by name, so it gets the built package through its exports, as any user would.
export default defineConfig({
  base: "./",
  worker: { format: "es", rolldownOptions },
  build: {
    outDir: "../dist/playground",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: false,
    rolldownOptions,
  },
});
