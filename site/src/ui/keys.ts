import { useLayoutEffect } from "preact/hooks";

export const within = (target: EventTarget | null, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

export const isTextBox = (target: EventTarget | null): boolean =>
  within(target, "textarea, input:not([type=radio], [type=checkbox], [type=range])");

/** Whether a key is an input method's. WebKit ends the composition before its last key, which only this code marks. */
export const isComposing = (event: Pick<KeyboardEvent, "isComposing" | "keyCode">): boolean =>
  event.isComposing || event.keyCode === 229;

export interface Undoable {
  undo(): void;
  redo?(): void;
}

/** Acts on the keys of undo and redo, and on no other. */
export function undoByKey({ undo, redo }: Undoable, event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)?.();
}

/** Gives those keys to a dialog's content. The focus may have fallen out of it, with a button that has gone. */
export function useUndoKeys(undoable: Undoable): void {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent) => isTextBox(event.target) || undoByKey(undoable, event);
    addEventListener("keydown", keyDown);
    return () => removeEventListener("keydown", keyDown);
  });
}
