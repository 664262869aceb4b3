import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Lifts a figure's card over the whole window, where no style of the page can clip it. Escape puts it back. */
export function useEnlarging(card: RefObject<HTMLElement | null>) {
  const [enlarged, setEnlarged] = useState(false);
  useLayoutEffect(() => {
    const [element, root] = [card.current, card.current?.getRootNode()];
    if (!enlarged || !element || !(root instanceof ShadowRoot)) return;
    // The page keeps the figure's place meanwhile.
    const room = root.host.animate({ minHeight: Array(2).fill(`${element.offsetHeight}px`) }, { fill: "forwards" });
    const closed = (event: ToggleEvent) => event.newState === "closed" && setEnlarged(false);
    element.popover = "auto";
    element.addEventListener("toggle", closed);
    element.showPopover();
    return () => {
      element.removeEventListener("toggle", closed);
      element.popover = null;
      room.cancel();
    };
  }, [enlarged]);
  return { enlarged, toggleEnlarged: () => setEnlarged(!enlarged) };
}
