import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { siteRoot } from "../address/site.ts";
import type { Palette } from "../board/palette.ts";
import { byContent, follow } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import type { Problem } from "../engine/fault.ts";
import { bySide, gameFrom } from "../game/game.ts";
import { blankPosition, sameXY, type XY } from "../game/position.ts";
import { frameOf, type Players, studyOf, withDrawingInPlace } from "../game/study.ts";
import { misfits } from "../keys/misfits.ts";
import { defaultBrush } from "../tools/brush.ts";
import { createEditor } from "../tools/editor.ts";
import { tapsOnly } from "../tools/gestures.ts";
import { stepsOf, viewAt, wholeSteps } from "../view/steps.ts";
import type { View } from "../view/view.ts";
import { gameLinkOf } from "../work/link.ts";
import { inView, type Work } from "../work/work.ts";
import type { FigureOptions } from "./options.ts";
import { followRecord } from "./record.ts";

/** Hears what the reader does. */
interface Listener {
  changed(): void;
  selected(tile: XY | null): void;
}

export type FigureState = ReturnType<typeof createState>;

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
  const turn = computed(() => steps.value[step.value]?.turn ?? options.value.turn);
  const record = followRecord(cores.core, options, turn);
  const askedView = byContent(() => viewAt(record.view.value, stepsOf(record.view.value)[step.value] ?? {}));
  const askedTile = byContent(() => askedView.value.tile);
  const mode = computed(() => options.value.mode);
  const seats = byContent((): Players | null => {
    const [{ opponent }, { side: reader }] = [options.value, askedView.value];
    return mode.value === "play" ? bySide((side) => (side === reader ? "person" : opponent)) : null;
  });

  /** The reader's study, and the author's that it began as. */
  const made = signal({ start: noStudy, study: noStudy });
  const selected = signal<XY | null>(null);
  const view = computed((): View => ({ ...askedView.value, tile: selected.value }));
  const study = computed(() => (seats.value ? { ...made.value.study, players: seats.value } : made.value.study));
  const work = computed(
    (): Work => ({ name: "", study: study.value, view: view.value, mode: mode.value === "play" ? "play" : "draw" }),
  );

  function change(update: (work: Work) => Work): void {
    const [before, after] = [work.peek(), update(work.peek())];
    batch(() => {
      if (after.study !== before.study) made.value = { ...made.peek(), study: after.study };
      selected.value = after.view.tile;
    });
    if (frameOf(after.study) !== frameOf(before.study)) listener.changed();
    if (after.view.tile !== before.view.tile) listener.selected(after.view.tile);
  }

  const ready = computed(() => made.value.start === record.start.value);
  const editor = createEditor(
    cores,
    { work, change },
    {
      palette,
      ready,
      hasTurns: computed(() => options.value.hasTurns || study.value.orders.size > 0),
      owner: record.start,
      place: withDrawingInPlace,
      tool: (inHand) => (mode.value === "look" ? tapsOnly(inHand) : inHand),
    },
  );
  const { drawing, ordering, play, live } = editor;

  function reset(): void {
    const start = record.start.peek() ?? noStudy;
    batch(() => {
      made.value = { start, study: start };
      selected.value = askedTile.peek();
      drawing.setBrush(defaultBrush);
      ordering.setTool("move");
      ordering.gestures.cancel();
      play.pause();
    });
  }

  function rewind(): void {
    step.value = 0;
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
    askedTile.subscribe((tile) => {
      selected.value = tile;
    }),
    ...[record, editor, link].map((part) => part.dispose),
  ];
  const fallible = [record, live, link, play, ordering];

  return {
    editor,
    step,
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
    touched: computed(
      () => step.value > 0 || made.value.study !== made.value.start || !sameXY(selected.value, askedTile.value),
    ),
    resetByReader(): void {
      rewind();
      listener.changed();
    },
    dispose(): void {
      for (const stop of stops) stop();
    },
  };
}
