import { useComputed } from "@preact/signals";
import type { Editor } from "../../tools/editor.ts";
import { Failure } from "../../ui/controls.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { type Editable, inView } from "../../work/work.ts";
import { ViewFrom } from "../panels/ViewFrom.tsx";
import { studyText } from "../words.ts";
import { Candidates } from "./Candidates.tsx";
import { type Judge, withJudge } from "./judge.ts";
import { LineReview } from "./LineReview.tsx";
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
  return (
    <>
      <ViewFrom {...{ tab, editor }} />
      {judge.on.value && isGame && <LineReview {...{ editor, judge }} />}
      {judge.on.value && !judge.trying.value && <Candidates {...props} />}
      <div>
        <Tick checked={judge.on.value} onChange={(on) => tab.change((work) => inView(withJudge(work.view, on))(work))}>
          {say.switch}
        </Tick>
        {!judge.on.value && <p class="facts">{say.off}</p>}
      </div>
      <Failure fault={judge.checking.fault.value ?? judge.yours.fault.value} />
    </>
  );
}
