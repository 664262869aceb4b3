import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import type { Puzzle } from "../src/practice/puzzles.ts";
import { spotOf } from "./board.ts";
import { inRepository } from "./files.ts";

export const puzzles: readonly Puzzle[] = JSON.parse(
  readFileSync(inRepository("site/src/practice/puzzles.json"), "utf8"),
);

/** The practice page, used as a person would. */
export class Practice {
  readonly page: Page;
  readonly result: Locator;

  constructor(page: Page) {
    this.page = page;
    this.result = page.locator(".exercise .result");
  }

  async open({ id }: Puzzle): Promise<void> {
    await this.page.goto("about:blank");
    await this.page.goto(`practice.html#puzzle=${id}`);
    await this.page.locator('.embed[data-status="current"]').waitFor();
  }

  press(name: string): Promise<void> {
    return this.page.getByRole("button", { name, exact: true }).click();
  }

  /** Gives a line of commands by taps, a robot at a time. */
  async give(line: string): Promise<void> {
    const tap = async (at: XY) => {
      const { x, y } = await spotOf(this.page, at);
      await this.page.mouse.click(x, y);
    };
    for (const command of line.split(";")) {
      const [verb = "", ...words] = command.split(" ");
      const [count = 0, x = 0, y = 0, toX = 0, toY = 0] = (verb === "BUILD" ? ["1", ...words] : words).map(Number);
      await this.press(verb.charAt(0) + verb.slice(1).toLowerCase());
      for (let robot = 0; robot < count; robot++) {
        await tap([x, y]);
        if (verb === "MOVE") await tap([toX, toY]);
      }
    }
  }
}
