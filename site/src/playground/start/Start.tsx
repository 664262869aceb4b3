import { fileOf } from "../../ui/course.ts";
import { Glyph, type GlyphName } from "../../ui/Glyph.tsx";
import { language } from "../../ui/preferences.ts";
import { doorText } from "../words.ts";
import { Glossary } from "./Glossary.tsx";
import "./start.css";

export interface Ways {
  /** By default, the game after the one that was watched last. */
  watch(index?: number): void;
  play(): void;
}

const Way = ({ glyph, name, about }: { glyph: GlyphName; name: string; about: string }) => (
  <>
    <Glyph name={glyph} />
    <b>{name}</b> <span>{about}</span>
  </>
);

/** What a newcomer sees beside the board: the game in a sentence, three ways on, and its words. */
export function Start({ watch, play }: Ways) {
  const say = doorText.value.start;
  return (
    <>
      <p class="lead">{say.game}</p>
      <div class="ways">
        <a href={`lessons/${fileOf("game", language.value)}`}>
          <Way glyph="learn" {...say.learn} />
        </a>
        <button type="button" onClick={() => watch()}>
          <Way glyph="run" {...say.watch} />
        </button>
        <button type="button" onClick={play}>
          <Way glyph="duel" {...say.play} />
        </button>
      </div>
      <Glossary words={["defence", "scrap", "recycler", "matter"]} />
    </>
  );
}
