import type { ReadonlySignal } from "@preact/signals";
import { Caption } from "../board/Caption.tsx";
import type { Scene, Target } from "../board/scene.ts";
import type { Language } from "../text/messages.ts";

interface Props {
  scene: Scene;
  target: ReadonlySignal<Target | null>;
  language: Language;
}

/** The caption, which covers the legend while the reader points at something. */
export function PointedAt({ scene, target, language }: Props) {
  return (
    <div class="explanation" data-pointing={target.value !== null || undefined}>
      <Caption scene={scene} target={target.value} language={language} />
    </div>
  );
}
