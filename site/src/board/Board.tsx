import type { Signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BoardMessages } from "../text/board.en.ts";
import type { Camera } from "./camera.ts";
import { areaOf } from "./composition.ts";
import { Drawing, type ExtraLayers } from "./Drawing.tsx";
import { croppedFrame, frameOf } from "./geometry.ts";
import { type Gestures, type InputOwner, listen } from "./input.ts";
import type { Scene, Target } from "./scene.ts";

interface Props extends ExtraLayers {
  scene: Scene;
  gestures: Gestures;
  /** The board writes here what is being pointed at; others may too, to light a route. */
  target: Signal<Target | null>;
  text: BoardMessages;
  /** With one, fingers pan and zoom the board, and not the page. */
  camera?: Camera;
  /** Whether to show what the view's crop leaves out. A board with a camera always does. */
  whole?: boolean;
}

/** A Drawing that answers to mouse, touch and keyboard. */
export function Board({ scene, gestures, target, text, camera, whole, ...layers }: Props) {
  const element = useRef<HTMLDivElement>(null);
  const { position, view } = scene;
  const zoomed = camera?.windowOn(position);
  const seen = zoomed ?? (camera || whole ? frameOf(position) : undefined);
  const frame = seen ?? croppedFrame(position, view);
  const latest: InputOwner = {
    size: position,
    frame,
    area: areaOf(position, seen ? "" : view.composition.crop),
    gestures,
    camera,
    outlined() {
      const pointed = target.peek();
      return pointed && "tile" in pointed ? pointed.tile : view.selected;
    },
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
      <Drawing scene={scene} label={text.board.label(position)} target={target.value} frame={seen} {...layers} />
    </div>
  );
}
