import { useState } from "preact/hooks";
import type { Asking, Job } from "../engine/ask.ts";
import { type Animation, gifFile } from "../export/gif.ts";
import { frameAt } from "../game/game.ts";
import { goTo, lineOf } from "../game/study.ts";
import { subjectOf } from "../layers/subject.ts";
import { NumberField } from "../ui/controls.tsx";
import { saveFile } from "../ui/save-file.ts";
import { useTask } from "../ui/use-task.ts";
import { layersOf, type Shared } from "./prepare.ts";
import { chosenPalette } from "./Still.tsx";
import { Setting } from "./settings.tsx";
import { figureLanguage, shareText } from "./words.ts";

const paces = ["slow", "normal", "fast"] as const;
const turnMs = { slow: 1000, normal: 500, fast: 200 };
/** The range that is offered at first. A whole game is more than most posts want. */
const usualTurns = 20;

export function GifMaker(shared: Shared) {
  const [{ core }, { study, view }] = [shared, shared.work];
  const say = shareText.value.gif;
  const { frames } = lineOf(study);
  const turnAt = (at: number) => frameAt(frames, at).position.turn;
  const [min, max] = [turnAt(0), turnAt(Infinity)];
  const start = Math.min(study.index, frames.length - usualTurns);
  const [from, setFrom] = useState(turnAt(start));
  const [to, setTo] = useState(turnAt(Math.max(start, 0) + usualTurns - 1));
  const [pace, setPace] = useState<(typeof paces)[number]>("normal");
  const making = useTask(async (animation: Animation & { name: string }, job: Job<void>) =>
    saveFile(animation.name, await gifFile(core, animation, job)),
  );

  // The form is not submitted while either turn is out of range.
  function make(event: Event): void {
    event.preventDefault();
    const [first, last] = [Math.min(from, to), Math.max(from, to)];
    const subjects = frames
      .map((_, index) => subjectOf(goTo(study, index), view, layersOf(shared)))
      .filter(({ position: { turn } }) => turn >= first && turn <= last);
    const looks = { language: figureLanguage.value, palette: chosenPalette(), turnMs: turnMs[pace] };
    void making.ask({ name: `scrapline-turns${first}-${last}.gif`, subjects, ...looks });
  }

  return (
    <>
      <Setting label={say.pace} options={paces} names={say.paces} value={pace} onChange={(pace) => setPace(pace)} />
      <form class="saves" onSubmit={make}>
        <NumberField label={say.from} value={from} {...{ min, max }} onChange={setFrom} />
        <NumberField label={say.to} value={to} {...{ min, max }} onChange={setTo} />
        <button type="submit" disabled={making.busy.value}>
          {say.save}
        </button>
      </form>
      <Making making={making} />
    </>
  );
}

/** How far the drawing has got, or why it failed. */
export function Making({ making }: { making: Pick<Asking<unknown, void>, "busy" | "progress" | "stop" | "fault"> }) {
  const say = shareText.value.gif;
  return (
    <>
      {making.busy.value && (
        <div class="row">
          <progress aria-label={say.making} value={making.progress.value} />
          <button type="button" onClick={making.stop}>
            {say.cancel}
          </button>
        </div>
      )}
      <p class="error" role="alert">
        {making.fault.value && shareText.value.failed(making.fault.value.message)}
      </p>
    </>
  );
}
