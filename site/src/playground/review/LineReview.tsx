import type { Verdict } from "../../engine/bridge.ts";
import { type Side, sides } from "../../game/position.ts";
import { isBot } from "../../game/study.ts";
import type { Editor } from "../../tools/editor.ts";
import { text } from "../../ui/preferences.ts";
import { Pointer } from "../panels/Pointer.tsx";
import { studyText } from "../words.ts";
import type { Judge } from "./judge.ts";

interface Props {
  editor: Editor;
  judge: Judge;
}

/** The review of the line on show: how far it has got, each side's costliest turns, and the turn on show. */
export function LineReview({ editor, judge }: Props) {
  const say = studyText.value.review;
  const { busy, progress, stop } = judge.reviewing;
  const hasOrders = editor.play.frames.value.some(({ commands }) => commands);
  return (
    <>
      {progress.value < 1 && (
        <div class="row">
          <progress aria-label={say.reviewing} value={progress.value} />
          <button type="button" class="small" onClick={busy.value ? stop : judge.resume}>
            {busy.value ? say.stop : say.resume}
          </button>
        </div>
      )}
      {hasOrders ? (
        <>
          <Costliest {...{ editor, judge }} />
          <ThisTurn {...{ editor, judge }} />
        </>
      ) : (
        <p class="facts">{say.log}</p>
      )}
    </>
  );
}

function Costliest({ editor: { play, view }, judge }: Props) {
  const say = studyText.value.review;
  return (
    <section class="costliest" aria-label={say.costliest}>
      <h2 class="row">
        {say.costliest} <kbd title={say.nextKey}>N</kbd>
      </h2>
      {sides.map((side) => (
        <div key={side}>
          <b class={side}>{text.value.side[side]}</b>
          {judge.costly.value.map(
            (turn) =>
              turn.side === side && (
                <button
                  key={turn.index}
                  type="button"
                  class="small"
                  aria-label={say.costly(turn)}
                  aria-current={turn.index === play.index.value && side === view.value.side}
                  onClick={() => judge.show(turn)}
                >
                  {turn.turn} <span class={side}>−{turn.cost.toFixed(1)}</span>
                </button>
              ),
          )}
        </div>
      ))}
    </section>
  );
}

function Reasons({ verdict, editor: { target } }: { verdict: Verdict; editor: Editor }) {
  return (
    <ul class="routes reasons">
      {verdict.why.map((mistake, index) =>
        mistake.tile ? (
          <Pointer key={index} target={target} at={{ tile: mistake.tile }}>
            {text.value.judge.mistake(mistake)}
          </Pointer>
        ) : (
          <li key={index}>{text.value.judge.mistake(mistake)}</li>
        ),
      )}
    </ul>
  );
}

function ThisTurn({ editor, judge }: Props) {
  const say = studyText.value.review;
  const [turn, trying] = [judge.turns.value[editor.play.index.value], judge.trying.value];
  const side = trying ?? editor.view.value.side;
  const verdict = turn?.[side];
  if (!turn || !verdict) return null;
  return (
    <section class="this-turn" aria-label={say.thisTurn}>
      <h2>{say.costly({ turn: turn.turn, side, cost: verdict.cost })}</h2>
      {trying ? (
        <SecondTry {...{ editor, judge, side }} played={verdict} />
      ) : (
        <>
          <Reasons {...{ verdict, editor }} />
          {verdict.cost > 0 && !isBot(editor.play.study.value.players[side]) && (
            <button type="button" class="small" onClick={() => judge.tryAgain(side)}>
              {say.tryAgain}
            </button>
          )}
        </>
      )}
    </section>
  );
}

/** A try within this many tiles of the best has found it, as far as the bot can tell. */
const nearlyBest = 0.5;

function SecondTry({ editor, judge, side, played }: Props & { side: Side; played: Verdict }) {
  const say = studyText.value.review;
  const verdict = judge.checked.value;
  const mark =
    verdict &&
    (verdict.cost < Math.min(nearlyBest, played.cost) ? "best" : verdict.cost < played.cost ? "better" : "worse");
  return (
    <>
      <p role="status">{verdict && mark ? say.tried[mark](verdict.cost.toFixed(1)) : say.findBetter(side)}</p>
      {verdict && <Reasons {...{ verdict, editor }} />}
      <div class="row">
        <button type="button" class="small primary" aria-disabled={judge.checking.busy.value} onClick={judge.check}>
          {say.check}
        </button>
        <button type="button" class="small" onClick={judge.reveal}>
          {say.reveal}
        </button>
      </div>
    </>
  );
}
