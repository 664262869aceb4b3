import { expect, test, vi } from "vitest";
import { loadCore } from "../../../build/node-core.ts";
import { markedTurns } from "../../play/review.ts";
import { gameToWatch, watchable } from "./watch.ts";

vi.mock("../words.ts", async () => ({
  doorText: { value: (await import("../../text/door.en.ts")).doorEn },
  playText: { value: (await import("../../text/play.en.ts")).playEn },
}));

const core = await loadCore();

test.each(watchable.map(({ name }, index) => [name, index]))(
  "the game %s was lost by one blunder, with a reason",
  async (_, index) => {
    const { review } = await gameToWatch(core, index);
    const [lost] = markedTurns(review);
    expect(lost).toMatchObject({ decisive: true, verdict: { grade: "blunder" } });
    expect(lost?.verdict.why).not.toEqual([]);
  },
);
