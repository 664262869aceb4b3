import { useLayoutEffect, useRef } from "preact/hooks";
import { longestName } from "../game/study.ts";
import { isComposing } from "./keys.ts";

interface Props {
  label: string;
  /** The name that it has been given, or "". */
  name: string;
  /** What it is called now. */
  shown: string;
  /** Hears every keystroke, so that a reload loses nothing. Escape gives the old name back. */
  onName(name: string): void;
  onDone(): void;
}

/** Renames an item of a list. It ends when it loses the focus, which Enter and Escape hand to the item's button. */
export function NameBox({ label, name, shown, onName, onDone }: Props) {
  const box = useRef<HTMLInputElement>(null);
  const first = useRef({ name, shown }).current;
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);

  function keyDown(event: KeyboardEvent): void {
    if (isComposing(event) || (event.key !== "Enter" && event.key !== "Escape")) return;
    event.preventDefault();
    if (event.key === "Escape") onName(first.name);
    box.current?.closest("li")?.querySelector<HTMLElement>("button.rename")?.focus();
  }

  return (
    <span class="field grow">
      <input
        ref={box}
        aria-label={label}
        maxLength={longestName}
        defaultValue={first.shown}
        onInput={(event) => onName(event.currentTarget.value)}
        onKeyDown={keyDown}
        onBlur={onDone}
      />
    </span>
  );
}
