import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Target } from "../board/scene.ts";

interface PointerProps {
  target: Signal<Target | null>;
  at: Target;
  children: ComponentChildren;
}

/** An item of a list that points at something on the board, for a keyboard or for a finger too thick for its line. */
export function Pointer({ target, at, children }: PointerProps) {
  const [light, clear] = [at, null].map((next) => () => {
    target.value = next;
  });
  return (
    <li>
      <button type="button" class="plain" onMouseEnter={light} onFocus={light} onMouseLeave={clear} onBlur={clear}>
        {children}
      </button>
    </li>
  );
}
