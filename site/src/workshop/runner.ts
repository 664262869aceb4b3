import opening from "virtual:opening";
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { withLayers } from "../board/layer.ts";
import type { Question } from "../board/scene.ts";
import { byContent, createTask, follow, type Job } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import { gameFrom } from "../game/game.ts";
import type { Position } from "../game/position.ts";
import { studyOf } from "../game/study.ts";
import { cssPalette } from "../lessons/palette.ts";
import type { MatchGame } from "../mybot/match.ts";
import { type Rehearsal, rehearse } from "../mybot/rehearsal.ts";
import { type BotFile, botFileOf, scriptsUpTo } from "../mybot/sources.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { type Adjust, createEditor } from "../tools/editor.ts";
import { tapsOnly } from "../tools/gestures.ts";
import { language } from "../ui/preferences.ts";
import { defaultView } from "../view/view.ts";
import { exerciseNames, type PartName } from "../work/code.ts";
import { type Work, workOf } from "../work/work.ts";
import { boardsFor, firstBoard, isAssignment } from "./boards.ts";
import type { CodeWork } from "./code-work.ts";
import { rivalsOn } from "./judge-routes.ts";
import { learnerLayers } from "./layers.ts";
import { type Checked, check, type Program, tryBot, tryExercise } from "./run.ts";
import type { Trial } from "./trial.ts";

export type Runner = ReturnType<typeof createRunner>;

/** The board beside the code. It is only for trying things on, so it is not stored. */
function boardWork(position: Position, part: PartName): Work {
  const hide = part === "grass" || part === "turn" ? [] : ["scrap"];
  return workOf(studyOf(gameFrom(position)), { ...defaultView, layers: [], hide });
}

/** An editor whose layers run the open part on its board, and that part's Check. */
export function createRunner(cores: Cores, codeWork: CodeWork, inMatch: ReadonlySignal<MatchGame | null>) {
  const { code, part, mayRun, change, tab } = codeWork;
  const [sandbox, checker] = [createSandbox(), createSandbox()];
  const first = computed(() => firstBoard(part.value, opening.position));
  const work = signal(boardWork(first.value, part.value));
  const show = (position: Position) => {
    work.value = boardWork(position, part.peek());
  };
  const reset = () => show(first.peek());
  part.subscribe(reset);
  tab.shown.subscribe(reset);

  const program = byContent((): Program | null => {
    const exercise = part.value;
    if (exercise === "bot" || !mayRun.value) return null;
    return { exercise, scripts: scriptsUpTo(code.value, exercise, language.value) };
  });
  const file = computed(() => botFileOf(code.value, language.value));
  /** An exercise's program, or the source of My bot. */
  const runnable = computed(() =>
    part.value === "bot" && mayRun.value && file.value.source.trim() ? file.value.source : program.value,
  );

  let last: { part: PartName; trial: Trial } | undefined;
  const running: Question<Program | string, Trial> = {
    asked: () => runnable.value,
    async answer(core, { position }, asked) {
      const open = part.peek();
      const trial = await (typeof asked === "string"
        ? tryBot(core, sandbox, file.peek(), position)
        : tryExercise(core, sandbox, asked, position));
      // Most keys leave the code broken for a moment, so the last drawing stays.
      const kept = trial.trouble && last?.part === open && last.trial.position === position && last.trial.worked;
      last = { part: open, trial: kept ? { ...trial, worked: kept } : trial };
      return last.trial;
    },
    standsIn: true,
  };

  const checking = createTask(async (asked: Program, job: Job<Checked>) => {
    const checked = await check(cores.bots, checker, asked, job);
    job.stopped.throwIfAborted();
    if (checked.failed) show(checked.failed.position);
    change((now) => {
      const passed = exerciseNames.filter((name) =>
        name === asked.exercise ? !checked.failed : now.passed.includes(name),
      );
      return `${passed}` === `${now.passed}` ? now : { ...now, passed };
    });
    return checked;
  });

  const stage = createSandbox();
  const rehearsing = createTask((asked: BotFile, job: Job<Rehearsal>) =>
    rehearse(cores.bots, stage, asked, job.stopped),
  );

  // Half-written code often loops for ever, and the next key should not wait for its time to run out.
  runnable.subscribe(() => {
    void checking.ask(null);
    void rehearsing.ask(null);
    stage.stop();
    sandbox.stop();
    checker.stop();
  });

  const layers = learnerLayers(running);
  const adjust: Adjust = (usual) => {
    const own = checking.answer.value?.failed?.position === usual.position ? layers.checked : [];
    // The core's own plan is not drawn, so the quickest solver will do.
    return { ...usual, layers: withLayers(usual.layers, own), settings: { solver: "nearest" } };
  };
  /** The game of the match, which takes My bot's board while it is played. */
  const playing = computed(() => (part.value === "bot" ? inMatch.value : null));
  const editor = createEditor(
    cores,
    {
      work,
      change(update) {
        work.value = update(work.value);
      },
    },
    {
      layers: layers.usual,
      boards: [adjust],
      owner: part,
      palette: signal(cssPalette),
      tool: (inHand) => (playing.value ? tapsOnly(inHand) : inHand),
      onTap() {},
    },
  );
  const { position } = editor.drawing;
  const trying = editor.live.asking(running);

  const rivals = follow(
    computed(() => (isAssignment(part.value) ? { exercise: part.value, position: position.value } : null)),
    ({ exercise, position }) => rivalsOn(cores.bots, [position], exercise),
  );

  const shuffling = createTask(async () => {
    const others = (await boardsFor(cores.core, part.peek())).filter(({ width }) => width >= 7);
    show(others[Math.floor(Math.random() * others.length)] ?? first.peek());
  });

  return {
    ...{ editor, file, trying, rivals, checking, rehearsing, playing, reset },
    /** The newest run of the open part, which while the next is under way is a key or a drag behind. */
    trial: trying.newest,
    isFirstBoard: computed(() => position.value === first.value),
    anotherBoard: () => void shuffling.ask({}),
    check(): void {
      const asked = program.peek();
      if (asked && !checking.busy.peek()) void checking.ask({ ...asked });
    },
  };
}
