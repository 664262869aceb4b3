import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Extras, followScene, subjectOf } from "../board/ask-scene.ts";
import type { Palette } from "../board/palette.ts";
import type { Fates, SideTurn, Subject, Target } from "../board/scene.ts";
import { type View, viewOn, withLayer } from "../board/view.ts";
import type { Findings } from "../engine/analysis.ts";
import type { Cores } from "../engine/core.ts";
import { type Position, sameXY, type XY } from "../game/position.ts";
import type { Study, withDrawing } from "../game/study.ts";
import { createPlay } from "../play/play.ts";
import { type Editable, inView } from "../work/work.ts";
import { createAssigning } from "./assigning.ts";
import { createDrawing } from "./drawing.ts";
import { createMarking } from "./marking.ts";
import { createOrdering } from "./ordering.ts";

interface Setup extends Extras {
  readonly palette: ReadonlySignal<Palette>;
  /** False while there is nothing to show. */
  readonly ready: ReadonlySignal<boolean>;
  /** Whether the turn's orders are drawn. */
  readonly hasTurns: ReadonlySignal<boolean>;
  readonly fates?: ReadonlySignal<Fates | null>;
  /** The study as it was before the last edit. */
  readonly earlier?: ReadonlySignal<Study | undefined>;
  /** What a tool of the owner's is doing to the view. */
  readonly adjust?: (view: View) => View;
  /** Whether the bar is shown even without its layer. */
  readonly judged?: ReadonlySignal<boolean>;
  readonly place?: typeof withDrawing;
  readonly seed?: number;
}

export type Editor = ReturnType<typeof createEditor>;

/** A work with its tools and its scene: what the playground and a live figure have in common. */
export function createEditor(cores: Cores, editable: Editable, setup: Setup) {
  const { work, change } = editable;
  const select = (at: XY | null) => change(inView({ selected: at }));
  const tap = (at: XY) => select(sameXY(at, work.value.view.selected) ? null : at);
  const drawing = createDrawing(editable, tap, setup.place);
  const marking = createMarking(editable);
  const assigning = createAssigning(editable, (): Findings | null => live.scene.peek()?.findings ?? null, tap);
  const play = createPlay(cores, editable, () => live.turn.answer.peek(), setup.seed);
  const ordering = createOrdering(cores.core, play, tap);

  /** A turn that is being pointed at in a list. */
  const previewed = signal<(SideTurn & { position: Position }) | null>(null);
  const chosen = computed(() => setup.adjust?.(work.value.view) ?? work.value.view);
  const view = computed(() => viewOn(drawing.settled.value, chosen.value));
  // While the game runs, the next turn's arrows would only hide the one that is being acted out.
  const drawn = computed(
    (): View => ({
      ...(setup.judged?.value ? withLayer(view.value, "bar", true) : view.value),
      marks: marking.shown.value,
      assignment: assigning.shown.value,
      hidden: play.running.value ? [...view.value.hidden, "orders"] : view.value.hidden,
    }),
  );
  const subject = computed((): Subject | null => {
    if (!setup.ready.value) return null;
    const settled = subjectOf(play.study.value, drawn.value, setup.earlier?.value);
    const position = drawing.position.value;
    return {
      position,
      view: drawn.value,
      commands: setup.hasTurns.value ? settled.commands : null,
      before: position === settled.position ? settled.before : settled,
      fates: setup.fates?.value,
      previewed:
        previewed.value?.position === position
          ? { side: previewed.value.side, commands: previewed.value.commands }
          : null,
    };
  });
  const live: ReturnType<typeof followScene> = followScene(cores, subject, setup.palette, setup);

  return {
    drawing,
    marking,
    assigning,
    ordering,
    play,
    live,
    view,
    select,
    previewed,
    scene: live.scene,
    /** What is being pointed at, on the board or in a list. */
    target: signal<Target | null>(null),
    gestures: computed(
      () => ({ draw: drawing, play: ordering, mark: marking, assign: assigning })[work.value.mode].gestures,
    ),
    dispose(): void {
      play.dispose();
      live.dispose();
    },
  };
}
