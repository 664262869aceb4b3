import { Legend, legendOf } from "../board/Legend.tsx";
import { type Scene, sceneOf, type Target } from "../board/scene.ts";
import { frameAt } from "../game/game.ts";
import { sameSize, sameXY } from "../game/position.ts";
import { allLayers } from "../layers/all.ts";
import type { MatchGame } from "../mybot/match.ts";
import { EditorBoard } from "../tools/EditorBoard.tsx";
import { language } from "../ui/preferences.ts";
import type { PartName } from "../work/code.ts";
import type { Runner } from "./runner.ts";
import { isOmission, type Trial } from "./trial.ts";
import { wordFlaw, workshopWords } from "./words.ts";

/** A game of the match goes by too fast to ask the core about. */
const gameScene = ({ frames }: MatchGame, { view, palette }: Scene): Scene =>
  sceneOf({ position: frameAt(frames, Infinity).position, view, layers: allLayers }, {}, palette);

function Verdict({ trial, part, target }: { trial: Trial; part: PartName; target: Target | null }) {
  const say = workshopWords.value.board;
  const { flaws, worked } = trial;
  const pointed = target && "tile" in target ? flaws.find(({ at = null }) => sameXY(at, target.tile)) : undefined;
  const flaw = pointed ?? flaws.find((each) => !isOmission(each)) ?? flaws[0];
  if (flaw) return <>{`${say.count(flaws.length)} ${wordFlaw(flaw)}`}</>;
  return <>{part === "turn" || part === "bot" ? say.legal(worked.turn?.orders.length ?? 0) : say.right}</>;
}

/** The user's result, drawn on a board whose pieces can be dragged. */
export function BoardPane({ part, runner }: { part: PartName; runner: Runner }) {
  const say = workshopWords.value.board;
  const { editor } = runner;
  const [own, newest, playing] = [editor.scene.value, runner.trial.value, runner.playing.value];
  if (!own) return null;
  const trial = !playing && newest && sameSize(newest.position, own.position) ? newest : undefined;
  // Nothing here is drawn from the core's analysis. What fades is the result of code that has since broken.
  const scene = playing ? gameScene(playing, own) : { ...own, stale: trial?.trouble !== undefined };
  return (
    <section class="card board-pane" aria-label={say.title} aria-busy={runner.trying.busy.value}>
      <EditorBoard {...{ editor, scene }} language={language.value} />
      <p class="verdict" data-right={trial && !trial.trouble && trial.flaws.length === 0}>
        {playing && say.playing(playing.side)}
        {trial && !trial.trouble && <Verdict {...{ trial, part }} target={editor.target.value} />}
      </p>
      <Legend entries={legendOf(scene, language.value)} language={language.value} />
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
