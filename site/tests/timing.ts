import type { Page } from "@playwright/test";

/** What is waited for: the edit on the board, or its analysis. */
export type Goal = "edit" | "analysis";

/** Milliseconds from an input. */
export interface Timing {
  /** To the goal being in the document. */
  shown: number;
  /** `shown`, plus the style, layout and paint of the next frame, but not the wait for that frame to begin. */
  drawn: number;
  /** To the end of that frame's paint, wait and all. */
  frame: number;
  /** To its being rasterised, composited and presented. */
  screen: number;
}

/** The page cannot see a frame end: its next task may wait for the rasteriser. */
interface Start extends Pick<Timing, "shown"> {
  frameBegan: number;
}

/** Runs in the page, and resolves in the frame that shows what the next event of a type leads to. */
async function timeNext(type: string, goal: Goal): Promise<Start> {
  // The page may have drawn before the event gets here, so each is waited for by itself.
  const [input, shownAt] = await Promise.all([
    new Promise<Event>((resolve) => addEventListener(type, resolve, { once: true, capture: true })),
    new Promise<number>((resolve) => {
      const observer = new MutationObserver(() => {
        if (goal === "analysis" && !document.querySelector("[data-current]")) return;
        observer.disconnect();
        resolve(performance.now());
      });
      observer.observe(document.body, { subtree: true, attributeFilter: ["data-current"] });
    }),
  ]);
  const since = (time: number) => time - input.timeStamp;
  const shown = since(performance.now());
  if (since(shownAt) < 0) throw new Error("the board changed before the input, so this would time nothing");
  return new Promise((resolve) => {
    requestAnimationFrame(() => {
      console.timeStamp("timed frame");
      resolve({ shown, frameBegan: since(performance.now()) });
    });
  });
}

/** Enough for the browser to finish drawing, which on two cores would be timed with whatever came next. */
const restMs = 60;

interface TraceEvent {
  name: string;
  ph: string;
  pid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
  args: { id?: string; data?: { message?: string } };
}

function finish(starts: readonly Start[], trace: TraceEvent[]): Timing[] {
  const events = trace.sort((a, b) => a.ts - b.ts);
  const stamps = events.filter(({ args }) => args?.data?.message === "timed frame");
  return starts.map(({ frameBegan, ...steps }, index) => {
    const stamp = stamps[index];
    if (!stamp) throw new Error(`the trace has ${stamps.length} of ${starts.length} frames`);
    const named = (name: string) => events.filter((event) => event.name === name && event.pid === stamp.pid);
    const id = named("AnimationFrame").findLast(({ ph, ts }) => ph === "b" && ts <= stamp.ts)?.args.id;
    const until = (event?: TraceEvent) => (event ? (event.ts + (event.dur ?? 0) - stamp.ts) / 1000 : Infinity);
    const painting = until(named("Layerize").find(({ ts }) => ts > stamp.ts));
    const presenting = until(named("AnimationFrame::Presentation").find(({ args }) => args.id === id));
    return {
      ...steps,
      drawn: steps.shown + painting,
      frame: frameBegan + painting,
      screen: frameBegan + presenting,
    };
  });
}

/** Times what `act` does, from its first event of a type. */
export type Timer = (type: string, act: () => Promise<unknown>, goal?: Goal) => Promise<void>;

/** Runs some work under Chromium's trace, and returns each timing that it took. */
export async function traced(page: Page, work: (time: Timer) => Promise<void>): Promise<Timing[]> {
  const browser = page.context().browser();
  const starts: Start[] = [];
  await browser?.startTracing(page, { categories: ["devtools.timeline"] });
  await work(async (type, act, goal = "analysis") => {
    const pending = await page.evaluateHandle(`({ start: (${timeNext})("${type}", "${goal}") })`);
    await page.waitForTimeout(restMs);
    await act();
    await page.waitForTimeout(restMs);
    starts.push(await pending.evaluate((holder) => (holder as { start: Promise<Start> }).start));
  });
  await page.waitForTimeout(10 * restMs);
  return finish(starts, JSON.parse(String(await browser?.stopTracing())).traceEvents);
}

export const quantile = (values: readonly number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)] ?? NaN;

const quantiles = (values: number[]) => [0.5, 0.95].map((share) => quantile(values, share).toFixed(1)).join(" / ");

export function report(name: string, timings: readonly Timing[]): void {
  const columns = (["shown", "drawn", "frame", "screen"] as const).map(
    (key) => `${key} ${quantiles(timings.map((timing) => timing[key]))}`,
  );
  console.log(`${name}, ms (median / 95th percentile): ${columns.join(", ")}`);
}
