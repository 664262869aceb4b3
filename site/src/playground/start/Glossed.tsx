import { doorText } from "../words.ts";

/** A sentence in which the first word of the game explains itself when it is pointed at, tapped or focused. */
export function Glossed({ children: sentence }: { children: string }) {
  const [term, meaning] = Object.values(doorText.value.glossary).find(([each = ""]) => sentence.includes(each)) ?? [];
  if (!term) return <>{sentence}</>;
  const word = sentence.includes(`${term}s`) ? `${term}s` : term;
  const at = sentence.indexOf(word);
  return (
    <>
      {sentence.slice(0, at)}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard and a finger reach its meaning by the focus */}
      <dfn class="term" tabIndex={0} data-meaning={meaning}>
        {word}
      </dfn>
      {sentence.slice(at + word.length)}
    </>
  );
}
