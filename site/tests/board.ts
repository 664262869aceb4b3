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
  return rows
    .map((row) => row.replace(/ \/$/, ""))
    .join(" / ")
    .replace(/ +/g, " ");
}

/** The pairs of these elements that cover one another, each by its text or its name. */
export const overlapsIn = (elements: Locator): Promise<string[]> =>
  elements.evaluateAll((all) => {
    const boxes = all.map((one) => ({
      name: one.ariaLabel ?? (one.textContent || one.className),
      box: one.getBoundingClientRect(),
    }));
    const shared = (a: DOMRect, b: DOMRect) =>
      Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      );
    return boxes.flatMap((a, i) =>
      boxes.slice(i + 1).flatMap((b) => (shared(a.box, b.box) > 1 ? `${a.name} × ${b.name}` : [])),
    );
  });

/** Draws fingers across the window together, each from one spot to another. They land one after the other. */
export async function touch(page: Page, ...fingers: (readonly [from: Spot, to: Spot])[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  const at = (share: number) =>
    fingers.map(([from, to], id) => ({ id, x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
  for (let count = 1; count <= fingers.length; count++) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0).slice(0, count) });
  }
  for (let step = 1; step <= 8; step++)
    await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step / 8) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

export const swipe = (page: Page, from: Spot, to: Spot): Promise<void> => touch(page, [from, to]);
