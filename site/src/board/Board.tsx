import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { boardMessages, type Language } from "../text/messages.ts";
import { areaOf } from "../view/area.ts";
import type { Camera } from "./camera.ts";
import { Drawing } from "./Drawing.tsx";
import { croppedFrame, wholeFrame } from "./geometry.ts";
import { type Gestures, type InputOwner, listen } from "./input.ts";
import { type Scene, type Target, tileOfTarget } from "./scene.ts";

interface Props {
  scene: Scene;
  gestures: Gestures;
  /** The board writes here what is being pointed at; others may too, to light a route. */
  target: Signal<Target | null>;
  language: Language;
  /** With one, fingers pan and zoom the board, and not the page. */
  camera?: Camera;
  /** Whether to show what the view's crop leaves out. A board with a camera always does. */
  whole?: boolean;
  children?: ComponentChildren;
}

/** A Drawing that answers to mouse, touch and keyboard. */
export function Board({ scene, gestures, target, language, camera, whole, children }: Props) {
  const text = boardMessages[language];
  const element = useRef<HTMLDivElement>(null);
  const { position, view } = scene;
  const zoomed = camera?.windowOn(position);
  const seen = zoomed ?? (camera || whole ? wholeFrame(position) : undefined);
  const frame = seen ?? croppedFrame(position, view);
  const latest: InputOwner = {
    size: position,
    frame,
    area: areaOf(position, seen ? null : view.crop),
    gestures,
    camera,
    outlined: () => tileOfTarget(target.peek()) ?? view.tile,
    point(next) {
      if (JSON.stringify(next) !== JSON.stringify(target.peek())) target.value = next;
    },
  };
  const owner = useRef(latest);
  owner.current = latest;
  useLayoutEffect(() => (element.current ? listen(element.current, () => owner.current) : undefined), []);

  return (
    <div
      ref={element}
      class="board"
      style={{
        "--frame-width": frame.width,
        "--frame-height": frame.height,
        width: zoomed && `${zoomed.width * zoomed.scale}px`,
      }}
      data-stale={scene.stale || undefined}
      role="application"
      aria-label={text.board.instructions}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes focus, and handles its own keys
      tabIndex={0}
    >
      <Drawing scene={scene} label={text.board.label(position)} target={target.value} frame={seen}>
        {children}
      </Drawing>
    </div>
  );
}
