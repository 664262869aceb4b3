import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import type { Gestures } from "../board/input.ts";
import { Legend, legendOf } from "../board/Legend.tsx";
import { sceneOf, type Target } from "../board/scene.ts";
import { defaultView, type View } from "../board/view.ts";
import { frameAt } from "../game/game.ts";
import { type Position, sameSize, sameXY } from "../game/position.ts";
import { Leads, Wrong, wrongEntry } from "../lessons/layers.tsx";
import { palette } from "../lessons/palette.ts";
import type { MatchGame } from "../mybot/match.ts";
import { text } from "../ui/preferences.ts";
import type { PartName } from "../work/code.ts";
import type { Runner } from "./runner.ts";
import { isOmission, type Judged, type Trial } from "./trial.ts";
import { wordFlaw, words } from "./words.ts";

const noGestures: Gestures = { grabs: () => false, begin() {}, extend() {}, end() {}, cancel() {} };

function sceneFor(
  position: Position,
  part: PartName,
  stale: boolean,
  { findings, turn, layers = [] }: Partial<Judged> = {},
) {
  const hidden: View["hidden"] = part === "grass" || part === "turn" ? ["stripes"] : ["scrap", "stripes"];
  return sceneOf({ position, view: { ...defaultView, layers, hidden } }, { findings, turn, stale }, palette);
}

function Verdict({ trial, part, target }: { trial: Trial; part: PartName; target: Target | null }) {
  const say = words.value.board;
  const { flaws, turn } = trial;
  const pointed = target && "tile" in target ? flaws.find(({ at = null }) => sameXY(at, target.tile)) : undefined;
  const flaw = pointed ?? flaws.find((each) => !isOmission(each)) ?? flaws[0];
  if (flaw) return <>{`${say.count(flaws.length)} ${wordFlaw(flaw)}`}</>;
  return <>{part === "turn" || part === "bot" ? say.legal(turn?.orders.length ?? 0) : say.right}</>;
}

interface Props {
  part: PartName;
  runner: Runner;
  /** A game of the match, which takes the board while it is played. */
  playing: MatchGame | null;
}

/** The user's result, drawn on a board whose pieces can be dragged. */
export function BoardPane({ part, runner, playing }: Props) {
  const say = words.value.board;
  const target = useSignal<Target | null>(null);
  const position = playing ? frameAt(playing.frames, Infinity).position : runner.position.value;
  const newest = runner.trial.value;
  const trial = !playing && newest && sameSize(newest.position, position) ? newest : undefined;
  // Most keys leave the code broken for a moment, so the last drawing stays, faded.
  const lastDrawn = useRef<Trial | undefined>(undefined);
  if (trial && !trial.trouble) lastDrawn.current = trial;
  const stale = trial?.trouble !== undefined && lastDrawn.current?.position === position;
  const scene = sceneFor(position, part, stale, stale ? lastDrawn.current : trial);
  // What is only missing would mark most of the board, so it waits for Check.
  const checked = runner.checking.answer.value?.failed?.position === position;
  const wrong = trial?.flaws.flatMap((flaw) => (flaw.at && (checked || !isOmission(flaw)) ? [flaw.at] : [])) ?? [];
  const legend = [...(wrong.length > 0 ? [wrongEntry(say.wrong)] : []), ...legendOf(scene, text.value)];
  return (
    <section class="card board-pane" aria-label={say.title} aria-busy={runner.live.busy.value}>
      <Board {...{ scene, target }} gestures={playing ? noGestures : runner.gestures} text={text.value}>
        {part === "points" && scene.findings && <Leads {...scene.findings} />}
        {wrong.length > 0 && <Wrong tiles={wrong} />}
      </Board>
      <p class="verdict" data-right={trial && !trial.trouble && trial.flaws.length === 0}>
        {playing && say.playing(playing.side)}
        {trial && !trial.trouble && <Verdict {...{ trial, part }} target={target.value} />}
      </p>
      <Legend entries={legend} text={text.value} />
      <div class="row">
        <p class="facts grow">{say.drag}</p>
        {!runner.isFirstBoard.value && (
          <button type="button" class="small" onClick={runner.reset}>
            {say.reset}
          </button>
        )}
        <button type="button" class="small" onClick={runner.anotherBoard}>
          {say.another}
        </button>
      </div>
    </section>
  );
}
