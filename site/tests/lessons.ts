import { expect, type Locator } from "@playwright/test";
import type { XY } from "../src/game/position.ts";
import { type Spot, spotOf } from "./board.ts";

/** A live figure of a lesson or of the lab, used as a person would. */
export class FigureOnPage {
  readonly root: Locator;
  readonly readout: Locator;

  constructor(root: Locator) {
    this.root = root;
    this.readout = root.getByRole("status");
  }

  async spot(at: XY): Promise<Spot> {
    const board = this.root.locator(".boards > div").first();
    await board.locator(".board > svg").scrollIntoViewIfNeeded();
    return spotOf(board, at);
  }

  /** Each stroke is tiles as "x,y", with spaces between. One tile is a click. */
  async stroke(...strokes: string[]): Promise<void> {
    const { mouse } = this.root.page();
    for (const stroke of strokes) {
      for (const [index, tile] of stroke.split(" ").entries()) {
        const [column = 0, row = 0] = tile.split(",").map(Number);
        const { x, y } = await this.spot([column, row]);
        await mouse.move(x, y);
        if (index === 0) await mouse.down();
      }
      await mouse.up();
      await this.settled();
    }
  }

  async press(role: "button" | "radio", name: string): Promise<void> {
    await this.root.getByRole(role, { name }).click();
    await this.settled();
  }

  async slide(name: string, ...keys: string[]): Promise<void> {
    for (const key of keys) await this.root.getByRole("slider", { name }).press(key);
    await this.settled();
  }

  settled(): Promise<void> {
    return expect(this.root.locator('.picture[aria-busy="true"]')).toHaveCount(0);
  }
}
