interface Props {
  class: string;
  /** One for each step. */
  texts: readonly string[];
  shown: number;
}

/** An author's words for the step on show. The other steps' lie unseen beneath, so that Next moves nothing. */
export function Captions({ texts, shown, ...props }: Props) {
  if (!texts.some(Boolean)) return null;
  return (
    <div class={`authored ${props.class}`}>
      {[...new Set(texts)].map((text) => (
        <p key={text} class="room" aria-hidden="true" data-text={text} />
      ))}
      <p aria-live="polite">{texts[shown]}</p>
    </div>
  );
}
