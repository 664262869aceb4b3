import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { linkOf } from "../address/link.ts";
import { siteRoot } from "../address/site.ts";
import type { Gestures } from "../board/input.ts";
import type { Target } from "../board/scene.ts";
import { settingsFor, type View } from "../board/view.ts";
import { defaultBrush } from "../edit/brush.ts";
import { createEditor } from "../edit/editor.ts";
import { followPlan } from "../engine/advice.ts";
import type { Problem } from "../engine/fault.ts";
import { followQuestion } from "../engine/latest.ts";
import { followPosition } from "../engine/live.ts";
import { type Frame, frameAt } from "../game/game.ts";
import { blankPosition, onBoard, sameXY, type XY } from "../game/position.ts";
import { encodeGame } from "../play/link.ts";
import { createTable } from "../play/table.ts";
import { badAttribute, type Options } from "./options.ts";
import { type Engines, type Playing, startPlaying } from "./Playing.tsx";
import { followRecord } from "./record.ts";
import { steady } from "./steady.ts";

/** Hears what the reader does. */
interface Listener {
  changed(): void;
  selected(tile: XY | null): void;
}

export type FigureState = ReturnType<typeof createState>;

/** One running figure: what its options ask for, and what its reader has made of that. */
export function createState({ core, thinker }: Engines, options: ReadonlySignal<Options>, listener: Listener) {
  const record = followRecord(core, options);
  const askedView = steady(() => options.value.view);
  const askedTile = steady(() => options.value.view.selected);
  const mode = computed(() => options.value.mode);

  /** The last frame that the listener need not hear of. */
  let known: Frame = { position: blankPosition({ width: 1, height: 1 }, 0) };
  const table = createTable([known]);
  const frame = computed(() => frameAt(table.frames.value, table.index.value));
  const seated = signal<typeof record.start.value>(null);
  const selected = signal<XY | null>(null);
  const editor = createEditor(known.position, tap);

  function select(tile: XY | null): void {
    selected.value = tile;
    listener.selected(tile);
  }

  function tap(at: XY): void {
    select(sameXY(at, selected.value) ? null : at);
  }

  function reset(): void {
    const start = record.start.value;
    batch(() => {
      seated.value = start;
      selected.value = askedTile.value;
      editor.brush.value = defaultBrush;
      if (!start) return;
      playing.value?.pause();
      known = frameAt(start.game.frames, start.index);
      table.reset(start.game.frames, start.index);
      editor.reset(known.position);
    });
  }

  const hasTurns = computed(() => options.value.hasTurns);
  const playing = signal<Playing | null>(null);

  const stops = [
    record.start.subscribe(reset),
    mode.subscribe(reset),
    askedTile.subscribe((tile) => {
      selected.value = tile;
    }),
    frame.subscribe((now) => {
      if (now === known) return;
      known = now;
      editor.reset(now.position);
      listener.changed();
    }),
    hasTurns.subscribe((has) => {
      playing.peek()?.stop();
      playing.value = has ? startPlaying({ core, thinker }, table, options, tap) : null;
    }),
    () => playing.peek()?.stop(),
  ];

  const position = computed(() => (seated.value && seated.value === record.start.value ? editor.position.value : null));
  const edited = computed(() => editor.settled.value !== frame.value.position);
  const selection = computed(() =>
    selected.value && onBoard(editor.settled.value, selected.value) ? selected.value : null,
  );
  const view = computed(
    (): View => ({
      ...askedView.value,
      selected: selection.value,
      pinned: record.pinned.value ?? askedView.value.pinned,
    }),
  );
  const settings = steady(() => settingsFor(view.value));
  const live = followPosition(core, position, settings);
  const plan = followPlan(
    thinker,
    position,
    computed(() => (view.value.layers.includes("bot") ? view.value.side : null)),
  );
  /** An analysis that is a step behind can stand in for a moment, but not on another size. */
  const findings = computed(() => {
    const [now, newest] = [position.value, live.findings.value];
    return now && newest?.position.width === now.width && newest.position.height === now.height ? newest : null;
  });

  const game = computed(() => {
    const frames = table.frames.value;
    return seated.value && frames.length > 1 ? { ...seated.value.game, frames } : null;
  });
  const letters = followQuestion(game, (whole) => encodeGame(core, whole));
  const address = followQuestion(
    computed(() => seated.value && { position: editor.settled.value, view: view.value }),
    (shown) => linkOf(core, shown.position, shown.view, siteRoot),
  );
  /** Opens what is on show, with its game unless the reader has drawn on it. Null until all of it is written. */
  const link = computed(() => {
    const [position, whole] = [address.answer.value, letters.answer.value];
    if (edited.value || !game.value) return position;
    return position && whole && `${position}&turn=${frame.value.position.turn}&game=${whole}`;
  });

  const editing: Gestures = {
    ...editor.gestures,
    end() {
      const before = editor.settled.value;
      editor.gestures.end();
      if (editor.settled.value === before) return;
      // A figure has Reset instead of undo, so its memory need not grow with its edits.
      editor.reset(editor.settled.value);
      listener.changed();
    },
  };
  /** A press selects a tile, and a drag does nothing. */
  const looking: Gestures = { ...editor.gestures, grabs: () => false, extend: editor.gestures.cancel };
  const followers = [record, live, plan, letters, address];

  return {
    position,
    view,
    findings,
    link,
    edited,
    playing,
    select,
    reset,
    plan: computed(() => (plan.answer.value?.position === position.value ? plan.answer.value : null)),
    gestures: computed(() => {
      if (mode.value === "edit") return editing;
      return (mode.value === "play" && playing.value?.gestures) || looking;
    }),
    brush: editor.brush,
    target: signal<Target | null>(null),
    /** The findings, once they are about exactly what is on show. */
    current: computed(() => {
      const newest = findings.value;
      return newest?.position === position.value && newest.settings === settings.value && !record.busy.value
        ? newest
        : null;
    }),
    fault: computed(
      () =>
        record.fault.value ??
        live.fault.value ??
        plan.fault.value ??
        address.fault.value ??
        letters.fault.value ??
        playing.value?.fault.value ??
        null,
    ),
    /** What the figure has had to pass over. */
    warnings: computed((): Problem[] => {
      const [tile, size] = [askedTile.value, position.value];
      const outside = tile && size && !onBoard(size, tile);
      return [
        ...options.value.ignored,
        ...(outside ? [badAttribute("tile", tile.join(), `0,0 – ${size.width - 1},${size.height - 1}`)] : []),
        ...record.warnings.value,
      ];
    }),
    touched: computed(() => {
      const start = seated.value;
      const moved = start?.game.frames !== table.frames.value || start.index !== table.index.value;
      return (
        start !== null &&
        (moved || edited.value || table.pending.value !== null || !sameXY(selected.value, askedTile.value))
      );
    }),
    resetByReader(): void {
      reset();
      listener.changed();
    },
    retry(): void {
      record.retry();
      live.retry();
    },
    stop(): void {
      for (const stop of [...stops, ...followers.map((follower) => follower.stop)]) stop();
    },
  };
}
