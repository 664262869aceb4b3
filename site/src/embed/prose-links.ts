import { readTurn } from "../keys/key.ts";
import type { Texts } from "../keys/table.ts";
import type { ScraplineBoardElement } from "./api.ts";

// A link in the prose to #ID:key=value shows those keys on the figure with that id.

export function parseProseLink(address: string): { id: string; keys: string } | null {
  const [, id, keys] = address.match(/^#([^:=&]+)(?::|%3A)(\w+(?:=|%3D).*)$/is) ?? [];
  if (!id || !keys) return null;
  // Some Markdown engines escape more than they need to.
  return { id: new URLSearchParams(`id=${id}`).get("id") ?? id, keys: keys.replace(/^(\w+)%3D/i, "$1=") };
}

/** The index of the step that the key `step` names, counting from 1, if the figure has it. */
export function stepIn(keys: Texts, steps: number): number | undefined {
  const number = readTurn(keys.step ?? "");
  return number && number <= steps ? number - 1 : undefined;
}

interface Pointing {
  readonly figure: ScraplineBoardElement;
  readonly keys: string;
}

function pointingOf(target: EventTarget | null): Pointing | null {
  const link = target instanceof Element ? target.closest("a") : null;
  const named = link && parseProseLink(link.hash ?? "");
  const figure = named && document.getElementById(named.id)?.closest("scrapline-board");
  return named && figure ? { figure, keys: named.keys } : null;
}

export function listenToProseLinks(): void {
  let shown: Pointing | null = null;
  /** The link that was tapped or has the focus, which holds while nothing else is pointed at. */
  let held: Pointing | null = null;

  function show(next: Pointing | null): void {
    if (shown?.figure !== next?.figure) shown?.figure.point(null);
    next?.figure.point(next.keys);
    shown = next;
  }

  function hold(next: Pointing | null): void {
    held = next;
    show(next);
  }

  const passive = { passive: true };
  document.addEventListener("pointerover", ({ target }) => show(pointingOf(target) ?? held), passive);
  document.addEventListener("pointerdown", ({ target }) => pointingOf(target) || hold(null), passive);
  document.addEventListener("focusin", ({ target }) => hold(pointingOf(target)));
  document.addEventListener("focusout", () => hold(null));
  document.addEventListener("click", (event) => {
    const pointing = pointingOf(event.target);
    if (!pointing) return;
    event.preventDefault();
    hold(pointing);
    pointing.figure.scrollIntoView({ block: "nearest", behavior: "smooth" });
  });
}
