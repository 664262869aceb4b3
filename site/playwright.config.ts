import { defineConfig } from "@playwright/test";

const port = Number(process.env.TEST_PORT ?? 5174);
// A folder, not the root, because the site must work from any.
const folder = "/some/folder/";

// These browsers are slow to start, and draw without a graphics card.
const webdriver = { testMatch: "webdriver/*.check.ts", timeout: 120_000, expect: { timeout: 30_000 } };

// The Makefile sets this, from scripts/chromium.sh.
const executablePath = process.env.CHROMIUM;

const testFlags = [
  // Repainting part of a tile can shade a curve's edge differently, and one test compares pictures exactly.
  "--disable-partial-raster",
  // A test's page is gone before it gains from optimising the wasm.
  "--js-flags=--liftoff-only",
];

export default defineConfig<{ fullEffort: boolean }>({
  testDir: "tests",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    baseURL: `http://localhost:${port}${folder}`,
    viewport: { width: 1360, height: 812 },
    locale: "en-GB",
    launchOptions: { executablePath },
  },
  projects: [
    { name: "tests", testMatch: "*.spec.ts", use: { launchOptions: { executablePath, args: testFlags } } },
    { name: "webkit", ...webdriver },
    { name: "firefox", ...webdriver },
    { name: "bench", testMatch: "*.bench.ts", use: { fullEffort: true } },
    { name: "screenshot", testMatch: "screenshot.ts", use: { fullEffort: true } },
  ],
  webServer: { command: `npx vite preview --port ${port} --strictPort --base ${folder}`, port },
});
