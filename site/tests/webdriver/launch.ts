import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { Builder, Capabilities, Session, WebDriver } from "selenium-webdriver";
import { Command } from "selenium-webdriver/lib/command.js";
import { marionette } from "./marionette.ts";

// Its types go by a name that only `require` resolves.
const remote: typeof import("selenium-webdriver/remote") = createRequire(import.meta.url)("selenium-webdriver/remote");

// Playwright drives only its own builds of these browsers, so the system's are driven over WebDriver.

export interface Running {
  readonly driver: WebDriver;
  stop(): Promise<void>;
}

/** Given a full path, Selenium does not go looking for a download. */
const pathOf = (...names: string[]): string =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();

const preferences = {
  "intl.accept_languages": "en",
  // Firefox then picks a free port, and writes it into the profile.
  "marionette.port": 0,
  // The tests stay on loopback, and so must the browser's own services.
  "network.dns.disabled": true,
};

async function startFirefox(): Promise<Running> {
  const profile = mkdtempSync(join(tmpdir(), "scrapline-firefox-"));
  const lines = Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`);
  writeFileSync(join(profile, "user.js"), lines.join("\n"));
  const flags = ["--headless", "--marionette", "--no-remote", "--profile", profile];
  const firefox = spawn(pathOf("firefox-esr", "firefox"), flags, { stdio: "ignore" });
  const ended = once(firefox, "exit");
  process.once("exit", () => firefox.kill());
  const port = () => Number(readFileSync(join(profile, "MarionetteActivePort")));
  await expect(() => expect(port()).toBeGreaterThan(0)).toPass();
  const executor = marionette(connect(port(), "127.0.0.1"));
  const { sessionId, capabilities } = await executor.execute(new Command("newSession"));
  return {
    driver: new WebDriver(new Session(sessionId, capabilities), executor),
    async stop() {
      firefox.kill();
      await ended;
      rmSync(profile, { recursive: true, maxRetries: 5 });
    },
  };
}

async function startWebKit(): Promise<Running> {
  const service = new remote.DriverService.Builder(pathOf("WebKitWebDriver"))
    .setLoopback(true)
    .setEnvironment({ ...process.env, LANGUAGE: "en" })
    .build();
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities(new Capabilities({ browserName: "MiniBrowser" }))
    .build();
  return { driver, stop: () => driver.quit().finally(() => service.kill()) };
}

export const launchers = { firefox: startFirefox, webkit: startWebKit };
