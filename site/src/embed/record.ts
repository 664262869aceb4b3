import { computed, type ReadonlySignal } from "@preact/signals";
import { pinPoints } from "../board/pinned.ts";
import { byContent, follow } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { asFault, Fault } from "../engine/fault.ts";
import { findTurn, type Opened, openDocument } from "../engine/play.ts";
import { frameAt } from "../game/game.ts";
import { workIn } from "../work/link.ts";
import type { Options } from "./options.ts";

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

function indexOf({ game, index }: Opened, turn: number | null): number | Fault {
  try {
    return turn ? findTurn(game, turn) : index;
  } catch (error) {
    return asFault("crash", error);
  }
}

const faultsOf = (outcome: unknown) => (outcome instanceof Fault ? [outcome] : []);

/** The game that a figure's options name, before its reader has touched it. Most are one position long. */
export function followRecord(core: Core, options: ReadonlySignal<Options>) {
  const opened = follow(
    byContent(() => options.value.source),
    async (source) => openDocument(core, "url" in source ? await fetchFile(source.url) : source.text),
  );
  const indexAt = (name: "turn" | "pinnedTurn") => {
    const turn = computed(() => options.value[name]);
    return computed(() => opened.answer.value && indexOf(opened.answer.value, turn.value));
  };
  const [index, pinnedIndex] = [indexAt("turn"), indexAt("pinnedTurn")];
  const side = computed(() => options.value.pinnedTurn && options.value.view.side);
  const pinned = follow(
    computed(() => {
      const [frames, at] = [opened.answer.value?.game.frames, pinnedIndex.value];
      return frames && side.value && typeof at === "number"
        ? { ...frameAt(frames, at), settings: { side: side.value } }
        : null;
    }),
    async ({ position, settings }) =>
      pinPoints({ position, settings, analysis: await core.analyze(position, settings) }),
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
    pinned,
    fault: computed(() => opened.fault.value ?? faultsOf(index.value)[0] ?? pinned.fault.value),
    warnings: computed(() => [...faultsOf(pinnedIndex.value), ...(opened.answer.value?.warnings ?? [])]),
    dispose(): void {
      opened.dispose();
      pinned.dispose();
    },
  };
}
