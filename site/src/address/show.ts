import type { ReadonlySignal } from "@preact/signals";
import { follow, pause } from "../engine/ask.ts";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const delayMs = 320;

/** Keeps the address bar on the link of what is shown. That is written only once it has been left alone. */
export function showAddress<Shown>(
  shown: ReadonlySignal<Shown | null>,
  linkOf: (shown: Shown) => Promise<string>,
): void {
  follow(shown, async (now, { stopped }) => {
    await pause(delayMs, stopped);
    stopped.throwIfAborted();
    const address = await linkOf(now);
    stopped.throwIfAborted();
    history.replaceState(history.state, "", address);
  });
}
