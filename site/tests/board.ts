import type { Locator, Page } from "@playwright/test";
import { unit } from "../src/board/geometry.ts";
import type { XY } from "../src/game/position.ts";

// A board, whether it is the playground's, a figure's or a lesson's.

export interface Spot {
  x: number;
  y: number;
}

/** Where a tile's centre is in the window. */
export function spotOf(holder: Locator | Page, at: XY): Promise<Spot> {
  return holder.locator(".board > svg").evaluate(
    (svg: SVGSVGElement, [x, y]) => {
      const spot = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM() ?? undefined);
      return { x: spot.x, y: spot.y };
    },
    at.map((index) => (index + 0.5) * unit),
  );
}

/** Each collision point's mark, as "kind x,y". */
export const pointsOf = (holder: Locator | Page): Promise<string[]> =>
  holder
    .locator("[data-point]")
    .evaluateAll((marks) => marks.map(({ dataset }) => `${dataset.point} ${dataset.x},${dataset.y}`));

/** The tiles of board text, with a slash between rows. */
export function rowsOf(boardText: string): string {
  const rows = boardText.split("\n").filter((line) => /^[\d.]/.test(line));
  return rows.join(" / ").replace(/ +/g, " ");
}

/** Draws a finger across the window. */
export async function swipe(page: Page, from: Spot, to: Spot): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  for (let step = 1; step <= 8; step++) {
    const finger = { x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 };
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [finger] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
