import type { BoardMessages } from "../text/board.en.ts";
import { explain } from "./explain.ts";
import type { Scene, Target } from "./scene.ts";

interface Props {
  scene: Scene;
  target: Target | null;
  text: BoardMessages;
  /** 0 where it scrolls, which a keyboard must be able to do. */
  tabIndex?: number;
}

/** Explains what is pointed at, or what is selected, or the verdict. It is also the voice of the board for a screen reader. */
export function Caption({ scene, target, text, tabIndex }: Props) {
  const [{ selected, side }, verdict] = [scene.view, scene.advice?.verdict];
  const { heading, caption } = scene.view.composition;
  // The overlay of an earlier edit may stand in for a moment, but its reasons would be wrong.
  const sound = scene.stale ? { ...scene, findings: null } : scene;
  const explanation =
    (target && explain(sound, target, text)) || (selected && explain(sound, { tile: selected }, text));
  return (
    <div class="caption" aria-live="polite" aria-atomic="true" tabIndex={tabIndex}>
      {explanation ? (
        <p>
          <strong>{explanation.title}</strong> <span class="facts">{explanation.facts}</span>
          <br />
          {explanation.sentences.join(text.explain.gap)}
        </p>
      ) : heading || caption ? (
        <p>
          <strong>{heading}</strong> {heading && <br />}
          {caption}
        </p>
      ) : (
        <p>
          <strong>{verdict ? text.judge.sentences([text.judge.cost(side, verdict.cost)]) : text.explain.prompt}</strong>
          <br />
          <span class="facts">
            {verdict ? text.judge.sentences(verdict.why.map(text.judge.mistake)) : text.explain.primer}
          </span>
        </p>
      )}
    </div>
  );
}
