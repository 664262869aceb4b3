import { computed, type ReadonlySignal } from "@preact/signals";
import { byContent, follow } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { asFault, Fault } from "../engine/fault.ts";
import { findTurn, type Opened, openDocument } from "../engine/play.ts";
import { frameAt } from "../game/game.ts";
import { pinsATurn, withPinnedPoints } from "../view/pinned.ts";
import { workIn } from "../work/link.ts";
import type { FigureOptions } from "./options.ts";

const patienceMs = 60_000;

async function fetchFile(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(patienceMs) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Fault({ code: "noFile", message: cause, args: { url, cause } });
  }
}

function indexOf({ game, index }: Opened, turn?: number): number | Fault {
  try {
    return turn ? findTurn(game, turn) : index;
  } catch (error) {
    return asFault("crash", error);
  }
}

/** The game that a figure's options name, before its reader has touched it. Most are one position long. */
export function followRecord(
  core: Core,
  options: ReadonlySignal<FigureOptions>,
  turn: ReadonlySignal<number | undefined>,
) {
  const opened = follow(
    byContent(() => options.value.source),
    async (source) => openDocument(core, "url" in source ? await fetchFile(source.url) : source.text),
  );
  const index = computed(() => opened.answer.value && indexOf(opened.answer.value, turn.value));
  const written = byContent(() => options.value.view);
  const pinned = follow(
    computed(() => {
      const frames = opened.answer.value?.game.frames;
      return frames && pinsATurn(written.value) ? { frames, view: written.value } : null;
    }),
    ({ frames, view }) => withPinnedPoints(core, frames, view),
  );

  return {
    /** The study to show first. */
    start: computed(() =>
      opened.answer.value && typeof index.value === "number"
        ? workIn({ ...opened.answer.value, index: index.value }).study
        : null,
    ),
    /** The turn on which it opens, unless another is asked for. */
    usualTurn: computed(() => {
      const now = opened.answer.value;
      return now ? frameAt(now.game.frames, now.index).position.turn : undefined;
    }),
    /** The options' view, with the points of any turn that it pins. */
    view: computed(() => pinned.answer.value ?? written.value),
    busy: pinned.busy,
    fault: computed(() => opened.fault.value ?? (index.value instanceof Fault ? index.value : pinned.fault.value)),
    warnings: computed(() => opened.answer.value?.warnings ?? []),
    dispose(): void {
      opened.dispose();
      pinned.dispose();
    },
  };
}
