import { effect, type ReadonlySignal } from "@preact/signals";

/** Safari refuses more than 100 changes of address in 30 seconds. */
const delayMs = 320;

/** Keeps the address bar on a link, whenever there is one. */
export function showAddress(link: ReadonlySignal<string | null>): void {
  effect(() => {
    const address = link.value;
    const timer = address && setTimeout(() => history.replaceState(history.state, "", address), delayMs);
    return () => clearTimeout(timer ?? undefined);
  });
}
