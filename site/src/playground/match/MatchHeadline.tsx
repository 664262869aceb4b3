import { useComputed } from "@preact/signals";
import { ladder } from "../../engine/bridge.ts";
import type { Core } from "../../engine/core.ts";
import { frameAt } from "../../game/game.ts";
import type { Side } from "../../game/position.ts";
import type { Editor } from "../../tools/editor.ts";
import type { Tab } from "../../work/tab.ts";
import { HeadlineText } from "../headline/HeadlineText.tsx";
import { wordResult } from "../headline/result.ts";
import { doorText, playText } from "../words.ts";
import { newMatch, rematch, rungBeaten } from "./match.ts";

interface Props {
  core: Core;
  tab: Tab;
  editor: Editor;
  /** The user's. */
  side: Side;
}

/** What a player needs to be told: what the matter can buy, and at the end the result and what to do next. */
export function MatchHeadline({ core, tab, editor: { play, live, ordering }, side }: Props) {
  const [say, study] = [doorText.value.match, play.study.value];
  const { position, outcome } = frameAt(play.frames.value, play.index.value);
  const left = useComputed(() => live.turn.answer.value?.left).value;
  if (!outcome) {
    const detail = `${say.buys(left?.[side].matter ?? position.matter[side])} ${playText.value.hint[ordering.tool.value]}`;
    return <HeadlineText title={play.thinking.value ? playText.value.thinking : say.yourTurn} detail={detail} />;
  }
  const beaten = rungBeaten(study);
  const next = beaten > 0 ? ladder[beaten] : undefined;
  return (
    <HeadlineText title={wordResult(study, outcome)} detail={playText.value.ending[outcome.ending]}>
      {next && (
        <button
          type="button"
          class="primary"
          onClick={() => tab.begin(async () => ({ work: await newMatch(core, next) }))}
        >
          {say.next(playText.value.player[next] ?? next)}
        </button>
      )}
      <button
        type="button"
        class={next ? undefined : "primary"}
        onClick={() => tab.change((work) => ({ ...work, mode: "review" }))}
      >
        {say.review}
      </button>
      <button type="button" onClick={() => tab.begin(async () => ({ work: rematch(tab.work.peek()) }))}>
        {say.rematch}
      </button>
    </HeadlineText>
  );
}
