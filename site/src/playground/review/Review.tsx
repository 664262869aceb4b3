import { useComputed } from "@preact/signals";
import { type Layer, withLayer } from "../../board/view.ts";
import type { Editor } from "../../tools/editor.ts";
import { Failure, Tick } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { type Editable, inView } from "../../work/work.ts";
import { studyText } from "../words.ts";
import { Candidates } from "./Candidates.tsx";
import { GameReview } from "./GameReview.tsx";
import { type Judge, withJudge } from "./judge.ts";
import "./review.css";

interface Props {
  tab: Editable;
  editor: Editor;
  judge: Judge;
}

/** All that the bot thinks of the position and of the game, and the switch for it. */
export function Review(props: Props) {
  const { tab, editor, judge } = props;
  const say = studyText.value.review;
  const isGame = useComputed(() => editor.play.frames.value.length > 1).value;
  const layer = (name: Layer) => (
    <Tick
      checked={editor.view.value.layers.includes(name)}
      onChange={(on) => tab.change((work) => inView(withLayer(work.view, name, on))(work))}
    >
      {text.value.layers.name[name]}
    </Tick>
  );
  return (
    <>
      {judge.on.value && isGame && <GameReview {...{ editor, judge }} />}
      {judge.on.value && !judge.trying.value && <Candidates {...props} />}
      <div>
        <Tick checked={judge.on.value} onChange={(on) => tab.change((work) => inView(withJudge(work.view, on))(work))}>
          {say.switch}
        </Tick>
        {judge.on.value ? (
          <>
            {isGame && layer("better")}
            {layer("recyclers")}
            {layer("changes")}
            <Changes {...editor} />
          </>
        ) : (
          <p class="facts">{say.off}</p>
        )}
      </div>
      <Failure fault={judge.checking.fault.value ?? judge.yours.fault.value} />
    </>
  );
}

function Changes({ scene, view, live }: Pick<Editor, "scene" | "view" | "live">) {
  const changes = useComputed(() => scene.value?.changes).value;
  if (!view.value.layers.includes("changes")) return null;
  const [say, { legend }] = [studyText.value.review, text.value.judge];
  const moved = (gainer: "blue" | "red") =>
    legend.changed(gainer, changes?.tiles.filter((tile) => tile.gainer === gainer).length ?? 0);
  return (
    <p class="facts remark changes" role="status">
      {changes
        ? [
            legend.value(changes),
            moved("blue"),
            moved("red"),
            legend.gained(changes.gained.length),
            legend.lost(changes.lost.length),
          ].join(" · ")
        : !live.changes.busy.value && say.noChange}
    </p>
  );
}
