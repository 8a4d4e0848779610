import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig, devices } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ??
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "chromium"))
    .find((file) => existsSync(file));
if (chromium === undefined) throw new Error("put chromium on the PATH, or name it in CHROMIUM");

export default defineConfig({
  testDir: "tests",
  reporter: "list",
  workers: 1,
  // No test is timed. These only keep one that hangs from holding up the rest.
  timeout: 240_000,
  expect: { timeout: 90_000 },
  use: { launchOptions: { executablePath: chromium, args: ["--enable-unsafe-swiftshader"] } },
  projects: [
    { name: "desktop", use: { viewport: { width: 1180, height: 760 } }, grepInvert: /@phone/ },
    { name: "phone", use: { ...devices["Pixel 5"], colorScheme: "dark" }, grep: /@phone|@both/ },
  ],
});
