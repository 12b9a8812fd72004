import { defineConfig } from "vitest/config";

const project = (name, include, testTimeout) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, setupFiles: ["test/support/seed.js"] },
});

export default defineConfig({
  test: {
    projects: [
      project("unit", ["test/*.test.js"], 120_000),
      project("shared", ["test/shared/*.test.js"], 600_000),
      project("package", ["test/package/*.test.js"], 600_000),
    ],
  },
});
