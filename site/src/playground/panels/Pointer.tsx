import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Target } from "../../board/scene.ts";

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
      <button
        type="button"
        class="plain"
        onClick={light}
        onFocus={light}
        onBlur={clear}
        onPointerEnter={light}
        // A lifted finger leaves too, but what it touched should stay explained.
        onPointerLeave={(event) => event.pointerType === "mouse" && clear?.()}
      >
        {children}
      </button>
    </li>
  );
}
