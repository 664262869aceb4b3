import { signal } from "@preact/signals";
import { prefersDark } from "../ui/media.ts";

/** A page switches its theme by an attribute of one of these, or with the reader's system. */
const restyled = signal(0);
const watcher = new MutationObserver(() => restyled.value++);

/** Whether the text around an element is light. Unlike a background, every page gives it that colour by inheritance. */
export function standsInTheDark(element: Element): boolean {
  void [restyled.value, prefersDark.value];
  for (const root of [document.documentElement, document.body]) if (root) watcher.observe(root, { attributes: true });
  // A canvas reads every way of writing a colour.
  const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!context) return false;
  context.fillStyle = getComputedStyle(element).color;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0] = context.getImageData(0, 0, 1, 1).data;
  return 0.3 * red + 0.6 * green + 0.1 * blue > 140;
}
