import { defineConfig } from "@playwright/test";
import { launchOptions, web } from "./tests/environment.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: `${web}/test-results`,
  forbidOnly: true,
  workers: 1,
  reporter: "list",
  // Other checks may share the processors.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions, viewport: { width: 1280, height: 860 } },
});
