import { boardMessages, type Language } from "../text/messages.ts";
import { explain, gistOf } from "./explain.ts";
import type { Scene, Target } from "./scene.ts";

interface Props {
  scene: Scene;
  target: Target | null;
  language: Language;
  /** 0 where it scrolls, which a keyboard must be able to do. */
  tabIndex?: number;
}

/** Explains what is pointed at, or what is selected, or the whole. It is also the voice of the board for a screen reader. */
export function Caption({ scene, target, language, tabIndex }: Props) {
  const { tile, heading, caption } = scene.view;
  // The overlay of an earlier edit may stand in for a moment, but its reasons would be wrong.
  const sound = scene.stale ? { ...scene, findings: null } : scene;
  const explanation = (target && explain(sound, target, language)) || (tile && explain(sound, { tile }, language));
  const gist = gistOf(scene, language);
  return (
    <div class="caption" aria-live="polite" aria-atomic="true" tabIndex={tabIndex}>
      {explanation ? (
        <p>
          <strong>{explanation.title}</strong> <span class="facts">{explanation.facts}</span>
          <br />
          {explanation.sentences.join(boardMessages[language].explain.gap)}
        </p>
      ) : heading || caption ? (
        <p>
          <strong>{heading}</strong> {heading && <br />}
          {caption}
        </p>
      ) : (
        <p>
          <strong>{gist.title}</strong>
          <br />
          <span class="facts">{gist.facts}</span>
        </p>
      )}
    </div>
  );
}
