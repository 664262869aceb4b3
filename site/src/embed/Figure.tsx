import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { Board } from "../board/Board.tsx";
import type { Gestures } from "../board/input.ts";
import type { Scene, Target } from "../board/scene.ts";
import { boardMessages, type Language } from "../text/messages.ts";

/** All that a figure shows and does, for a page of this site that works its scenes out itself. */
export interface Driver {
  readonly scene: Scene;
  readonly gestures: Gestures;
  readonly language: Language;
  /** A Drawing's extra layers: on the ground, and on top. */
  readonly under?: ComponentChildren;
  readonly layers?: ComponentChildren;
  /** Receives what is being pointed at. */
  readonly target?: Signal<Target | null>;
}

/** A board alone, with no frame or words. */
export function Figure({ scene, gestures, language, under, layers, target }: Driver) {
  const own = useSignal<Target | null>(null);
  return (
    <Board {...{ scene, gestures, under }} target={target ?? own} text={boardMessages[language]}>
      {layers}
    </Board>
  );
}
