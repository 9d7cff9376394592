import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // End-to-end tests mostly wait, so a small machine can run more of them than it has cores.
    maxWorkers: 3,
  },
});
