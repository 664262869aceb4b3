import { signal } from "@preact/signals";
import { type Judgement, judgementFor, type SidesJudgement } from "../../engine/judgement.ts";
import type { Position, Side } from "../../game/position.ts";

export type Judgements = ReturnType<typeof createJudgements>;

/** The one judgement of each position: the firmest that the bar, a review or Play it out has come to. */
export function createJudgements() {
  const firmest = new WeakMap<Position, SidesJudgement>();
  const edition = signal(0);
  return {
    /** Blue's. */
    of(position: Position): SidesJudgement | undefined {
      void edition.value;
      return firmest.get(position);
    },
    note(position: Position, judgement: Judgement & { readonly side?: Side }): void {
      if (judgement.playOuts <= (firmest.get(position)?.playOuts ?? -1)) return;
      firmest.set(position, judgementFor("blue", judgement));
      edition.value = edition.peek() + 1;
    },
  };
}
