import opening from "virtual:opening";
import { computed } from "@preact/signals";
import { withLayers } from "../board/layer.ts";
import type { Subject } from "../board/scene.ts";
import { createTask, type Job, when } from "../engine/ask.ts";
import { createEngine } from "../engine/engine.ts";
import { failingAs } from "../engine/fault.ts";
import { gameFrom } from "../game/game.ts";
import { isGame, studyOf } from "../game/study.ts";
import { evaluationQuestion } from "../layers/evaluation.ts";
import { fatesLayer } from "../layers/fates.tsx";
import type { Bots, OwnBot } from "../play/play.ts";
import { createEditor } from "../tools/editor.ts";
import { palette } from "../ui/preferences.ts";
import { achieve } from "../ui/progress.ts";
import { workOf } from "../work/work.ts";
import { openBrowserTab } from "./browser-tab.ts";
import { createBotLog } from "./log/bot-log.ts";
import { logLayer } from "./log/log-layer.tsx";
import { isMatch, rungBeaten } from "./match/match.ts";
import { createOpener } from "./open/opener.ts";
import { createPlayouts } from "./panels/playouts.ts";
import { type Diagnosed, diagnose, type Reviewed } from "./review/diagnosing.ts";
import { createJudge } from "./review/judge.ts";
import { gameToWatch } from "./start/watch.ts";
import { followChart } from "./timeline/chart-state.ts";

export type Page = ReturnType<typeof createPage>;

/** Wires the playground's parts together. App hands each panel the parts that it uses. */
export function createPage() {
  // Each worker starts with its first request. The third takes the long work: reviews and playouts.
  const [core, bots, background] = [createEngine(), createEngine(), createEngine()];
  const firstWork = () => ({ ...workOf(studyOf(gameFrom(opening.position))), seed: opening.seed });
  const { library, tab, atUnreadLink } = openBrowserTab(core, firstWork);
  const mode = computed(() => tab.work.value.mode);
  const hasGame = computed(() => isGame(tab.work.value.study));
  /** Whether there are turns to go along, or to be played. */
  const hasTurns = computed(() => mode.value === "play" || hasGame.value);
  const playouts = createPlayouts(background, tab);
  const log = createBotLog(core, tab.work);
  /** The layers that Share shows too, beyond those of every board. */
  const comparing = computed(() => (playouts.fates.value ? [fatesLayer(playouts.fates.value)] : []));
  const judge = createJudge(bots, background, tab);

  function onStage(usual: Subject): Subject {
    return judge.onStage({
      ...usual,
      layers: withLayers(usual.layers, comparing.value),
      settings: { withNearest: true },
    });
  }

  let own: OwnBot | undefined;
  const players: Bots = {
    core,
    bots,
    // The sandbox is loaded when My bot is first asked to play.
    own: async (...turn) => {
      own ??= (await failingAs("download", () => import("../mybot/own-bot.ts"))).createOwnBot(core, library);
      return own(...turn);
    },
  };
  const editor = createEditor(players, tab, {
    palette,
    hasTurns,
    ready: computed(() => tab.shown.value !== null),
    owner: tab.shown,
    layers: [logLayer(log)],
    boards: [onStage],
    known: opening,
    deepens: true,
    seed: Math.floor(Math.random() * 1_000_000),
  });

  // Whatever judges a position, the page keeps the firmest.
  editor.live.asking(evaluationQuestion).answer.subscribe((now) => now && judge.judgements.note(now.position, now));
  playouts.task.answer.subscribe((comparison) => {
    for (const [i, { position }] of playouts.task.question.peek()?.starts.entries() ?? []) {
      const judgement = comparison?.lines[i]?.judgement;
      if (judgement) judge.judgements.note(position, judgement);
    }
  });

  /** Opens a game whose review is at hand. Resolves to whether it is on show. */
  async function openReviewed(game: Promise<Reviewed>): Promise<boolean> {
    const opened = await tab.begin(async () => ({ work: (await game).work }));
    if (opened) judge.reviewing.keep(editor.play.frames.peek(), (await game).review);
    return opened;
  }

  /** Runs the game, and stops to show the turn on which it was lost, unless the user has taken over. */
  async function runToLostTurn(): Promise<void> {
    const [{ play }, [lost]] = [editor, judge.reviewing.marked.peek()];
    play.toggle();
    await when(() => !play.running.value || play.index.value === lost?.index);
    if (!lost || !play.running.peek()) return;
    play.pause();
    judge.show(lost);
  }

  let watched = -1;
  async function watch(index = watched + 1): Promise<boolean> {
    watched = index;
    const opened = await openReviewed(gameToWatch(core, index));
    if (opened) void runToLostTurn();
    return opened;
  }

  const diagnosing = createTask((files: readonly File[], job: Job<Diagnosed>) => diagnose(background, files, job));

  // Another work, another mode or an undo ends whatever was under way.
  const history = computed(() => tab.shown.value?.history.value.future.length);
  for (const change of [tab.shown, mode, history]) {
    change.subscribe(() => {
      editor.play.pause();
      editor.ordering.gestures.cancel();
    });
  }
  // A review has no tools, and a drag in it is a move.
  mode.subscribe((now) => now === "review" && editor.ordering.setTool("move"));
  computed(() => rungBeaten(tab.work.value.study)).subscribe((level) => level > 0 && achieve({ level }));
  tab.shown.subscribe(() => {
    editor.target.value = null;
  });

  editor.play.fault.subscribe(log.hear);
  return {
    ...{ core, library, tab, atUnreadLink, editor, playouts, judge, comparing, log, mode, hasTurns },
    ...{ watch, openReviewed, diagnosing },
    /** Whether the work on show is the one that a first visit begins with. */
    isFirstVisit: computed(
      () => tab.shown.value?.version.peek().edited === undefined && tab.work.peek().seed === opening.seed,
    ),
    opener: createOpener(core, tab, library),
    chart: followChart(
      bots,
      editor.play.frames,
      judge.on,
      computed(() => isMatch(tab.work.value)),
    ),
  };
}
