import opening from "virtual:opening";
import { computed, signal } from "@preact/signals";
import { withLayers } from "../board/layer.ts";
import type { Subject } from "../board/scene.ts";
import { createEngine } from "../engine/engine.ts";
import { failingAs } from "../engine/fault.ts";
import { gameFrom } from "../game/game.ts";
import { isGame, studyOf } from "../game/study.ts";
import { barLayer } from "../layers/bar.tsx";
import { fatesLayer } from "../layers/fates.tsx";
import { withLayer } from "../layers/switches.ts";
import type { Bots, OwnBot } from "../play/play.ts";
import { createEditor } from "../tools/editor.ts";
import { palette } from "../ui/preferences.ts";
import { achieve } from "../ui/progress.ts";
import { workOf } from "../work/work.ts";
import { openBrowserTab } from "./browser-tab.ts";
import { createBotLog } from "./log/bot-log.ts";
import { logLayer } from "./log/log-layer.tsx";
import { rungBeaten } from "./match/match.ts";
import { createOpener } from "./open/opener.ts";
import { createPlayouts } from "./panels/playouts.ts";
import { createJudge, isJudged } from "./review/judge.ts";
import { type Previewed, withPreview } from "./review/preview.ts";
import { followChart } from "./timeline/chart-state.ts";

export type Page = ReturnType<typeof createPage>;

/** Wires the playground's parts together. App hands each panel the parts that it uses. */
export function createPage() {
  // Each worker starts with its first request. The third takes the long work: reviews and playouts.
  const [core, bots, background] = [createEngine(), createEngine(), createEngine()];
  const firstWork = () => ({ ...workOf(studyOf(gameFrom(opening.position))), seed: opening.seed });
  const { library, tab, link, atUnreadLink } = openBrowserTab(core, firstWork);
  const mode = computed(() => tab.work.value.mode);
  const hasGame = computed(() => isGame(tab.work.value.study));
  /** Whether there are turns to go along, or to be played. */
  const hasTurns = computed(() => mode.value === "play" || hasGame.value);
  const playouts = createPlayouts(background, tab);
  const log = createBotLog(core, tab.work);
  /** The layers that Share shows too, beyond those of every board. */
  const comparing = computed(() => (playouts.fates.value ? [fatesLayer(playouts.fates.value)] : []));
  const judged = computed(() => isJudged(tab.work.value));
  const previewed = signal<Previewed | null>(null);

  function onStage(usual: Subject): Subject {
    const view = judged.value ? withLayer(usual.view, barLayer, true) : usual.view;
    const layers = withLayers(usual.layers, comparing.value);
    return withPreview({ ...usual, view, layers, settings: { withNearest: true } }, previewed.value);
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

  const judge = createJudge(bots, background, tab, editor, previewed);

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
    ...{ core, library, tab, link, atUnreadLink, editor, playouts, judge, comparing, log, mode, hasTurns },
    watch: async (_?: number) => {},
    /** Whether the work on show is the one that a first visit begins with. */
    isFirstVisit: computed(
      () => tab.shown.value?.version.peek().edited === undefined && tab.work.peek().seed === opening.seed,
    ),
    opener: createOpener(core, tab, library),
    chart: followChart(bots, editor.play.frames, judge.on),
  };
}
