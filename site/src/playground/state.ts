import opening from "virtual:opening";
import { batch, computed, signal } from "@preact/signals";
import type { Scene, Target } from "../board/scene.ts";
import { defaultView, settingsFor, type View } from "../board/view.ts";
import type { Brush } from "../edit/brush.ts";
import { createStrokes } from "../edit/editor.ts";
import { followPlan } from "../engine/advice.ts";
import { createEngine } from "../engine/engine.ts";
import { createForesight } from "../engine/foresight.ts";
import { followPosition } from "../engine/live.ts";
import { gameFrom } from "../game/game.ts";
import { onBoard, type Position, sameXY, type XY } from "../game/position.ts";
import { createMarking } from "../marks/marking.ts";
import { createDesk } from "../study/desk.ts";
import { packWork } from "../study/file.ts";
import { isGame, type Lines, type Study, studyOf } from "../study/study.ts";
import type { Messages } from "../text/en.ts";
import { palette } from "../ui/preferences.ts";
import { saveFile } from "../ui/save-file.ts";
import { createBringing } from "./bringing.ts";
import type { Mode } from "./draft.ts";
import { keepWork } from "./keeper.ts";
import { trailing } from "./trailing.ts";
import { createWhatIf } from "./what-if.ts";

export type Playground = ReturnType<typeof createPlayground>;

/** Wires the playground's parts together. Components read its signals and call its functions. */
export function createPlayground() {
  const engine = createEngine();
  // It starts with its first request, so a visitor who only draws has one worker.
  const thinker = createEngine();
  const desk = createDesk(studyOf(gameFrom(opening.position)));
  const mode = signal<Mode>("draw");
  const chosenView = signal(defaultView);
  const select = (at: XY) => setView({ selected: sameXY(at, view.value.selected) ? null : at });
  const editor = createStrokes(desk.position, desk.draw, select);
  // A resize or an undo can take the selected tile away.
  const view = computed((): View => {
    const { selected } = chosenView.value;
    return selected && !onBoard(editor.settled.value, selected)
      ? { ...chosenView.value, selected: null }
      : chosenView.value;
  });
  const marking = createMarking(
    computed(() => view.value.marks),
    (marks) => setView({ marks }),
  );
  const whatIf = createWhatIf(engine, thinker, desk, select, () => mode.value === "play");
  /** A few words on where the map came from. */
  const origin = signal<{ position: Position; say(text: Messages): string } | null>(null);
  /** The lines as they were last opened. */
  const opened = signal<Lines | null>(null);
  const untouched = computed(
    () => desk.lines.value === opened.value && !desk.study.value.pending && view.value.marks.length === 0,
  );

  function setView(change: Partial<View>): void {
    chosenView.value = { ...view.value, ...change };
  }

  const keeper = keepWork(engine, {
    current: computed(() => ({
      study: desk.study.value,
      view: view.value,
      mode: mode.value,
      untouched: untouched.value,
    })),
    show(draft, undoable) {
      batch(() => {
        whatIf.pause();
        (undoable ? desk.history.commit : desk.history.reset)(draft.study);
        chosenView.value = draft.view;
        mode.value = draft.mode;
        opened.value = draft.untouched ? draft.study.lines : null;
      });
    },
  });

  const shown = computed(() => (keeper.opening.value ? null : editor.position.value));
  const settings = computed(() => ({ ...settingsFor(view.value), withNearest: true }));
  const foresight = createForesight(engine);
  const live = followPosition(foresight, shown, settings, shown.value === opening.position ? opening : null);
  for (const way of [1, -1]) {
    foresight.follow(
      computed(() => (!live.busy.value && whatIf.play.beside(way)?.position) || null),
      settings,
    );
  }
  const advised = computed(() => (view.value.layers.includes("bot") ? view.value.side : null));
  const advice = followPlan(thinker, shown, advised);

  /** An analysis that is a step behind can stand in for a moment, but not on another size or while the wasm loads. */
  const findings = computed(() => {
    const position = editor.position.value;
    const { width, height } = position;
    const newest = foresight.recall(position, settings.value) ?? live.findings.value;
    if (engine.loading.value !== null && newest?.position !== position) return null;
    return newest?.position.width === width && newest.position.height === height ? newest : null;
  });
  const marked = computed(() => {
    const marks = marking.shown.value;
    return marks === view.value.marks ? view.value : { ...view.value, marks };
  });
  const scene = computed(
    (): Scene => ({
      position: editor.position.value,
      findings: findings.value,
      plan: advice.answer.value,
      view: marked.value,
      palette: palette.value,
    }),
  );

  /** Replaces the study. Undo brings the old one back. */
  function openStudy(study: Study, change: Partial<View>, say?: (text: Messages) => string): void {
    batch(() => {
      opened.value = study.lines;
      whatIf.pause();
      desk.history.commit(study);
      setView({ selected: null, pinned: null, marks: [], ...change });
      if (isGame(study)) mode.value = "play";
      origin.value = say ? { position: editor.settled.value, say } : null;
      keeper.warnings.value = [];
    });
  }

  const bringing = createBringing(engine, ({ study, view: asked, seeds: [seed], warnings }) => {
    keeper.setAside();
    openStudy(study, asked ?? {}, seed ? (text) => text.newMap.opened(seed) : undefined);
    keeper.warnings.value = warnings;
    keeper.linkFault.value = null;
  });

  const pausing = (act: () => void) => () =>
    batch(() => {
      whatIf.pause();
      editor.gestures.cancel();
      act();
    });

  return {
    ...whatIf,
    engine,
    thinker,
    desk,
    mode,
    editor,
    marking,
    keeper,
    bringing,
    live,
    advice,
    view,
    findings,
    scene,
    /** The scene as the panels and the legend tell of it. */
    told: trailing(scene),
    gestures: computed(() => ({ draw: editor, play: whatIf.hand, mark: marking })[mode.value].gestures),
    target: signal<Target | null>(null),
    zoomed: signal(false),
    origin: computed(() => (origin.value?.position === editor.settled.value ? origin.value.say : null)),
    undo: pausing(desk.history.undo),
    redo: pausing(desk.history.redo),
    setView,
    setBrush(change: Partial<Brush>): void {
      editor.brush.value = { ...editor.brush.value, ...change };
    },
    setMode(next: Mode): void {
      batch(() => {
        whatIf.pause();
        whatIf.hand.gestures.cancel();
        mode.value = next;
      });
    },
    saveStudy(): void {
      const file = JSON.stringify(packWork({ study: desk.study.value, view: view.value }));
      saveFile("scrapline-study.json", new Blob([file, "\n"], { type: "application/json" }));
    },
    openMap(position: Position, change: Partial<View>, say?: (text: Messages) => string): void {
      if (whatIf.hasGame.value) keeper.setAside();
      // Whoever was playing a bot wants the same opponent on the next map.
      const players = desk.players.value;
      const seated = Object.values(players).some((player) => player !== "person");
      openStudy({ ...studyOf(gameFrom(position)), ...(seated && { players }) }, change, say);
      bringing.list.value = null;
    },
  };
}
