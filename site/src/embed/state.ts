import { batch, computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { siteRoot } from "../address/site.ts";
import type { Gestures } from "../board/input.ts";
import type { Palette } from "../board/palette.ts";
import type { Findings } from "../engine/analysis.ts";
import { byContent, follow } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import type { Problem } from "../engine/fault.ts";
import { viewInMode } from "../exercise/attempt.ts";
import { bySide, gameFrom } from "../game/game.ts";
import { blankPosition, sameXY, type XY } from "../game/position.ts";
import { frameOf, type Players, studyOf, withDrawingInPlace } from "../game/study.ts";
import { readTurn } from "../keys/key.ts";
import { misfits } from "../keys/misfits.ts";
import type { Texts } from "../keys/table.ts";
import { differingKeys, readView, textsOf } from "../keys/view-keys.ts";
import { defaultBrush } from "../tools/brush.ts";
import { createEditor, type Editor } from "../tools/editor.ts";
import { noTool, tapsOnly } from "../tools/gestures.ts";
import { stepsOf, viewAt, wholeSteps } from "../view/steps.ts";
import type { View } from "../view/view.ts";
import { gameLinkOf } from "../work/link.ts";
import { inView, type Work } from "../work/work.ts";
import { createExercise, type RunningExercise } from "./exercise.ts";
import type { FigureOptions } from "./options.ts";
import { marksSince } from "./outdated.ts";
import { stepIn } from "./prose-links.ts";
import { followRecord } from "./record.ts";

/** Hears what the reader does. */
interface Listener {
  changed(): void;
  selected(tile: XY | null): void;
  solved(): void;
}

export type FigureState = ReturnType<typeof createState>;

const toolsOf = { look: "draw", edit: "draw", assign: "assign", play: "play" } as const;

/** What a reader can change in a view. */
const readersKeys: readonly (keyof View)[] = [
  "tile",
  "use",
  "layers",
  "letters",
  "solver",
  "assign",
  "order",
  "served",
];

const noStudy = studyOf(gameFrom(blankPosition({ width: 1, height: 1 })));

/** One running figure: what its options ask for, and what its reader has made of that. It has Reset instead of undo. */
export function createState(
  cores: Cores,
  options: ReadonlySignal<FigureOptions>,
  palette: ReadonlySignal<Palette>,
  listener: Listener,
) {
  const steps = byContent(() => stepsOf(options.value.view));
  /** The index of the step on show. */
  const step = signal(0);
  /** The keys of a link in the prose that is being pointed at. */
  const pointed = signal<Texts>({});
  const shownStep = computed(() => stepIn(pointed.value, steps.value.length) ?? step.value);
  const turn = computed(
    () => readTurn(pointed.value.turn ?? "") ?? steps.value[shownStep.value]?.turn ?? options.value.turn,
  );
  const record = followRecord(cores.core, options, turn);
  const mode = computed(() => options.value.mode);
  const askedView = byContent(() =>
    viewInMode(viewAt(record.view.value, stepsOf(record.view.value)[shownStep.value] ?? {}), mode.value),
  );
  const seats = byContent((): Players | null => {
    const [{ opponent }, { side: reader }] = [options.value, askedView.value];
    return mode.value === "play" ? bySide((side) => (side === reader ? "person" : opponent)) : null;
  });

  /** The reader's study, and the author's that it began as. */
  const made = signal({ start: noStudy, study: noStudy });
  const switched = signal<Partial<View>>({});
  const view = computed((): View => readView(pointed.value, { ...askedView.value, ...switched.value }).view);
  const study = computed(() => (seats.value ? { ...made.value.study, players: seats.value } : made.value.study));
  const work = computed((): Work => ({ name: "", study: study.value, view: view.value, mode: toolsOf[mode.value] }));

  function change(update: (work: Work) => Work): void {
    const [before, after] = [work.peek(), update(work.peek())];
    batch(() => {
      if (after.study !== before.study) made.value = { ...made.peek(), study: after.study };
      const changed = differingKeys(before.view, after.view).filter((name) => readersKeys.includes(name));
      const changes = Object.fromEntries(changed.map((name) => [name, after.view[name]]));
      if (changed.length > 0) switched.value = { ...switched.peek(), ...changes };
    });
    if (frameOf(after.study) !== frameOf(before.study)) listener.changed();
    if (after.view.tile !== before.view.tile) listener.selected(after.view.tile);
  }

  /** The findings from before the reader changed anything, which the author's marks are about. */
  const untouched = signal<Findings | null>(null);
  const isChanged = computed(
    () =>
      made.value.study !== made.value.start ||
      differingKeys(askedView.value, { ...askedView.value, ...switched.value }).some((name) => name !== "tile"),
  );
  const ready = computed(() => made.value.start === record.start.value);
  const editor: Editor = createEditor(
    cores,
    { work, change },
    {
      palette,
      ready,
      hasTurns: computed(() => options.value.hasTurns || study.value.orders.size > 0),
      owner: record.start,
      place: withDrawingInPlace,
      layers: [marksSince(() => untouched.value)],
      tool: (inHand): Gestures =>
        exercise.handedIn.value ? noTool : mode.value === "look" ? tapsOnly(inHand) : inHand,
    },
  );
  const { drawing, ordering, play, live } = editor;

  function reset(): void {
    const start = record.start.peek() ?? noStudy;
    batch(() => {
      made.value = { start, study: start };
      switched.value = {};
      editor.assigning.setTool("route");
      drawing.setBrush(defaultBrush);
      ordering.setTool("move");
      ordering.gestures.cancel();
      play.pause();
    });
  }

  const exercise: RunningExercise = createExercise(cores, {
    ...{ editor, mode, reset, change },
    start: computed(() =>
      ready.value ? { position: frameOf(made.value.start).position, view: askedView.value, orders: "" } : null,
    ),
    onSolved: listener.solved,
  });

  function rewind(): void {
    step.value = 0;
    exercise.forget();
    reset();
  }

  const link = follow(
    computed(() => {
      const firstTurn = options.value.turn ?? record.usualTurn.value;
      if (!ready.value || !firstTurn || record.busy.value) return null;
      return inView({ steps: wholeSteps(record.view.value, firstTurn) })(work.value);
    }),
    (shown) => gameLinkOf(cores.core, shown, siteRoot),
  );

  const stops = [
    record.start.subscribe(reset),
    mode.subscribe(reset),
    steps.subscribe(() => {
      step.value = 0;
    }),
    byContent(() => readersKeys.map((name) => askedView.value[name])).subscribe(() => {
      switched.value = {};
    }),
    effect(() => {
      const findings = live.analysis.answer.value;
      if (findings && !isChanged.value && findings.position === frameOf(made.value.start).position)
        untouched.value = findings;
    }),
    ...[record, editor, link, exercise].map((part) => part.dispose),
  ];
  const fallible = [record, live, link, play, ordering, exercise];

  return {
    ...{ editor, step, shownStep, exercise, change },
    point(keys: string | null): void {
      pointed.value = textsOf(new URLSearchParams(keys ?? ""));
    },
    reset: rewind,
    link: { answer: link.answer, busy: computed(() => record.busy.value || link.busy.value) },
    /** The findings, once they are about exactly what is on show. */
    current: computed(() => (record.busy.value ? null : live.analysis.answer.value)),
    fault: computed(() => fallible.find(({ fault }) => fault.value)?.fault.value ?? null),
    /** What the figure has had to pass over. */
    warnings: computed((): Problem[] => [
      ...options.value.ignored,
      ...(record.start.value ? misfits(record.start.value, options.value.view) : []),
      ...record.warnings.value,
    ]),
    touched: computed(() => step.value > 0 || isChanged.value || !sameXY(view.value.tile, askedView.value.tile)),
    resetByReader(): void {
      rewind();
      listener.changed();
    },
    dispose(): void {
      for (const stop of stops) stop();
    },
  };
}
