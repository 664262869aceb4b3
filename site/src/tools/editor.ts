import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { followScene, type LiveScene, type SceneSetup } from "../board/ask-scene.ts";
import type { Gestures } from "../board/input.ts";
import { type Layer, withLayers } from "../board/layer.ts";
import type { Subject, Target } from "../board/scene.ts";
import type { Findings } from "../engine/analysis.ts";
import { sameXY, type XY } from "../game/position.ts";
import type { withDrawing } from "../game/study.ts";
import { allLayers } from "../layers/all.ts";
import { ordersLayer } from "../layers/orders.tsx";
import { subjectOf } from "../layers/subject.ts";
import { withLayer } from "../layers/switches.ts";
import { type Bots, createPlay } from "../play/play.ts";
import { type View, viewOn } from "../view/view.ts";
import { type Editable, inView, type Mode } from "../work/work.ts";
import { createAssigning, type Goals } from "./assigning.ts";
import { createDrawing } from "./drawing.ts";
import { createMarking } from "./marking.ts";
import { createOrdering } from "./ordering.ts";

/** What a board shows, given what the work on its own would. */
export type Adjust = (usual: Subject) => Subject;

/** All that a page can make its own. */
export interface EditorSetup extends Omit<SceneSetup, "layers"> {
  /** False while there is nothing to show. */
  readonly ready?: ReadonlySignal<boolean>;
  /** False where a turn's orders are not to be drawn. */
  readonly hasTurns?: ReadonlySignal<boolean>;
  /** Beyond those of every board. */
  readonly layers?: readonly Layer[];
  /** One for each board of the work. The tools work on the first. */
  readonly boards?: readonly [Adjust, ...Adjust[]];
  /** Which tools are in hand, if that is not the work's own mode. */
  readonly mode?: ReadonlySignal<Mode>;
  /** Its own tool, or a limit on the one in hand. */
  readonly tool?: (inHand: Gestures) => Gestures;
  /** What a tap does that no tool has a use for. By default it selects its tile. */
  readonly onTap?: (at: XY) => void;
  readonly goals?: Goals;
  readonly place?: typeof withDrawing;
  readonly seed?: number;
}

export type Editor = ReturnType<typeof createEditor>;

/** A work with its tools and its scene. Every live board is one: the playground's, a figure's, a lesson's and the workshop's. */
export function createEditor(cores: Bots, editable: Editable, setup: EditorSetup) {
  const { work, change } = editable;
  const select = (tile: XY | null) => change(inView({ tile }));
  const tap = setup.onTap ?? ((at: XY) => select(sameXY(at, work.value.view.tile) ? null : at));
  const drawing = createDrawing(editable, tap, setup.place);
  const marking = createMarking(editable);
  const findings = (): Findings | null => live.scene.peek()?.findings ?? null;
  const assigning = createAssigning(editable, findings, tap, setup.goals);
  const play = createPlay(cores, editable, () => live.turn.answer.peek(), setup.seed);
  const ordering = createOrdering(cores.core, play, tap);
  const mode = setup.mode ?? computed(() => work.value.mode);
  const inHand = computed(
    () => ({ review: ordering, draw: drawing, play: ordering, mark: marking, assign: assigning })[mode.value],
  );

  const layers = withLayers(allLayers, setup.layers ?? []);
  const chosen = computed(() => work.value.view);
  const view = computed(() => viewOn(drawing.settled.value, chosen.value));
  const drawn = computed((): View => {
    const withStroke = { ...view.value, ...assigning.shown.value, marks: marking.shown.value };
    // While the game runs, the next turn's arrows would only hide the one that is being acted out.
    return play.running.value ? withLayer(withStroke, ordersLayer, false) : withStroke;
  });
  const usual = computed((): Subject => {
    const settled = subjectOf(play.study.value, drawn.value, layers);
    const position = drawing.position.value;
    const midStroke = position !== settled.position;
    return {
      ...{ ...settled, position, midStroke },
      commands: setup.hasTurns?.value === false ? null : settled.commands,
      before: midStroke ? settled : settled.before,
    };
  });

  function follow(adjust: Adjust): LiveScene {
    const subject = computed(() => (setup.ready?.value === false ? null : adjust(usual.value)));
    return followScene(cores, subject, { ...setup, layers });
  }
  const [first, ...others] = setup.boards ?? [(subject: Subject) => subject];
  const live = follow(first);
  const boards = [live, ...others.map(follow)];

  return {
    ...{ drawing, marking, assigning, ordering, play, mode, layers, live, boards, view, select },
    scene: live.scene,
    /** What is being pointed at, on the board or in a list. */
    target: signal<Target | null>(null),
    gestures: computed(() => setup.tool?.(inHand.value.gestures) ?? inHand.value.gestures),
    dispose(): void {
      for (const part of [play, ...boards]) part.dispose();
    },
  };
}
