import { useState } from "preact/hooks";
import { goTo, type Line, partingTurn, renamed, withoutLine } from "../../game/study.ts";
import type { Play } from "../../play/play.ts";
import { IconButton } from "../../ui/Glyph.tsx";
import { NameBox } from "../../ui/NameBox.tsx";
import { text } from "../../ui/preferences.ts";
import { type Editable, inStudy } from "../../work/work.ts";
import { saveStudy } from "../my-work/download.ts";
import { studyText } from "../words.ts";
import { PlayoutPanel } from "./Playout.tsx";
import type { Playouts } from "./playouts.ts";

interface Props {
  tab: Editable;
  play: Play;
}

/** A study's lines, and their comparison. */
export function Variations({ tab, play, playouts }: Props & { playouts: Playouts }) {
  const say = studyText.value.lines;
  const { study, view } = tab.work.value;
  return (
    <>
      <div class="row">
        <h2>{say.title}</h2>
        <button type="button" class="small" onClick={() => saveStudy(tab.work.peek())}>
          {say.save}
        </button>
      </div>
      {study.lines.length > 1 ? (
        <ul class="variations">
          {study.lines.map((line) => (
            <Variation key={line.number} {...{ tab, play, line }} shown={line.number === study.line} />
          ))}
        </ul>
      ) : (
        <p class="facts">{say.none}</p>
      )}
      <PlayoutPanel {...{ study, playouts }} side={view.side} />
    </>
  );
}

function Variation({ tab, play, line, shown }: Props & { line: Line; shown: boolean }) {
  const say = studyText.value.lines;
  const [renaming, setRenaming] = useState(false);
  const [name, from, { number }] = [text.value.orders.line(line), partingTurn(line), line];

  function show(): void {
    play.pause();
    tab.change(inStudy((study) => goTo(study, study.index, number)));
  }

  return (
    <li>
      {renaming ? (
        <NameBox
          label={say.name}
          name={line.name}
          shown={name}
          onName={(typed) =>
            tab.change(
              inStudy((study) => renamed(study, number, typed)),
              `name ${number}`,
            )
          }
          onDone={() => setRenaming(false)}
        />
      ) : (
        <label class="tick">
          <input type="radio" name="line" checked={shown} onChange={show} />
          <span>
            <bdi>{name}</bdi> <span class="facts">{from && say.from(from)}</span>
          </span>
        </label>
      )}
      <IconButton glyph="rename" label={say.rename(name)} onClick={() => setRenaming(true)} />
      <IconButton
        glyph="remove"
        label={say.remove(name)}
        onClick={() => tab.change(inStudy((study) => withoutLine(study, number)))}
      />
    </li>
  );
}
