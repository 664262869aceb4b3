import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { siteRoot } from "../address/site.ts";
import { misfits } from "../board/bad-keys.ts";
import type { Gestures } from "../board/input.ts";
import type { Palette } from "../board/palette.ts";
import { slidesOf, withSlidesOf } from "../board/slides.ts";
import type { View } from "../board/view.ts";
import { byContent, follow } from "../engine/ask.ts";
import type { Cores } from "../engine/core.ts";
import type { Problem } from "../engine/fault.ts";
import { bySide, gameFrom } from "../game/game.ts";
import { blankPosition, sameXY, type XY } from "../game/position.ts";
import { frameOf, type Players, studyOf, withDrawingInPlace } from "../game/study.ts";
import { defaultBrush } from "../tools/brush.ts";
import { createEditor } from "../tools/editor.ts";
import { encodeGame, linkOf } from "../work/link.ts";
import { inView, type Work } from "../work/work.ts";
import { type Options, optionsAt } from "./options.ts";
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
  whole: ReadonlySignal<Options>,
  palette: ReadonlySignal<Palette>,
  listener: Listener,
) {
  const figureView = byContent(() => whole.value.view);
  const slides = byContent(() => slidesOf(figureView.value));
  /** The index of the step on show. */
  const slide = signal(0);
  const options = computed(() => optionsAt(whole.value, slides.value[slide.value]));
  const record = followRecord(cores.core, options);
  const askedView = byContent(() => options.value.view);
  const askedTile = byContent(() => options.value.view.selected);
  const mode = computed(() => options.value.mode);
  const seats = byContent((): Players | null => {
    const { view, opponent } = options.value;
    return mode.value === "play" ? bySide((side) => (side === view.side ? "person" : opponent)) : null;
  });

  /** The reader's study, and the author's that it began as. */
  const made = signal({ start: noStudy, study: noStudy });
  const selected = signal<XY | null>(null);
  const view = computed(
    (): View => ({
      ...askedView.value,
      selected: selected.value,
      pinned: record.pinned.answer.value ?? askedView.value.pinned,
    }),
  );
  const study = computed(() => (seats.value ? { ...made.value.study, players: seats.value } : made.value.study));
  const work = computed(
    (): Work => ({ name: "", study: study.value, view: view.value, mode: mode.value === "play" ? "play" : "draw" }),
  );

  function change(update: (work: Work) => Work): void {
    const [before, after] = [work.peek(), update(work.peek())];
    batch(() => {
      if (after.study !== before.study) made.value = { ...made.peek(), study: after.study };
      selected.value = after.view.selected;
    });
    if (frameOf(after.study) !== frameOf(before.study)) listener.changed();
    if (after.view.selected !== before.view.selected) listener.selected(after.view.selected);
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
      earlier: computed(() => made.value.start),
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
    slide.value = 0;
    reset();
  }

  const names = computed(() => study.value.names);
  const game = follow(
    computed(() => (play.frames.value.length > 1 ? { frames: play.frames.value, names: names.value } : null)),
    (whole) => encodeGame(cores.core, whole),
  );
  const address = follow(
    computed(() => {
      if (!ready.value || game.busy.value) return null;
      const turn = whole.value.turn ?? record.usualTurn.value;
      const withSteps = inView(withSlidesOf(figureView.value, view.value, turn));
      return { work: withSteps(work.value), letters: game.answer.value };
    }),
    (shown) => linkOf(cores.core, shown.work, siteRoot, shown.letters),
  );

  /** A press selects a tile, and a drag does nothing. */
  const looking: Gestures = { ...drawing.gestures, grabs: () => false, extend: drawing.gestures.cancel };
  const stops = [
    record.start.subscribe(reset),
    mode.subscribe(reset),
    slides.subscribe(() => {
      slide.value = 0;
    }),
    askedTile.subscribe((tile) => {
      selected.value = tile;
    }),
    ...[record, editor, game, address].map((part) => part.dispose),
  ];
  const fallible = [record, live, address, game, play, ordering];

  return {
    editor,
    slide,
    reset: rewind,
    link: { answer: address.answer, busy: computed(() => game.busy.value || address.busy.value) },
    gestures: computed(() => (mode.value === "look" ? looking : editor.gestures.value)),
    /** The findings, once they are about exactly what is on show. */
    current: computed(() => (record.pinned.busy.value ? null : live.analysis.answer.value)),
    fault: computed(() => fallible.find(({ fault }) => fault.value)?.fault.value ?? null),
    /** What the figure has had to pass over. */
    warnings: computed((): Problem[] => [
      ...options.value.ignored,
      ...(record.start.value ? misfits(record.start.value, figureView.value) : []),
      ...record.warnings.value,
    ]),
    touched: computed(
      () => slide.value > 0 || made.value.study !== made.value.start || !sameXY(selected.value, askedTile.value),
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
