import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/web/*.test.ts"],
    // One process, so that the files share one Python.
    isolate: false,
    fileParallelism: false,
    testTimeout: 60_000,
  },
});
