import { batch, computed, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { follow, when } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { asFault, type Fault } from "../engine/fault.ts";
import type { XY } from "../game/position.ts";
import type { Figure, Moment, Move, State } from "./figure.ts";

export type Session<Knobs extends object = object, Result = unknown> = Awaited<
  ReturnType<typeof openFigure<Knobs, Result>>
>;

/** Runs a figure. */
export async function openFigure<Knobs extends object, Result>(
  figure: Figure<Knobs, Result>,
  core: Core,
  knobs = figure.knobs,
) {
  const { position: start, warnings } = await core.read(figure.board);
  const initial: State<Knobs> = { ...figure.knobs, position: start };
  const state = signal(knobs === figure.knobs ? initial : { ...knobs, position: start });
  const answered = signal({ state: state.value, result: await figure.work(core, state.value) });
  const fault = signal<Fault | null>(null);
  const moment = computed<Moment<Knobs, Result>>(() => ({ start, state: state.value, result: answered.value.result }));

  // A change that the core refuses is taken back, so the figure always has an answer to show.
  const { busy, dispose } = follow(
    computed(() => (state.value === answered.value.state ? null : state.value)),
    async (asked) => {
      try {
        const result = await figure.work(core, asked);
        // A drag that has been abandoned meanwhile is back on the answer that it began with.
        if (state.peek() !== answered.peek().state) answered.value = { state: asked, result };
      } catch (error) {
        become(answered.value.state, asFault("crash", error));
      }
    },
  );
  const rested = () => when(() => !busy.value);

  function become(next: State<Knobs>, refusal: Fault | null = null): void {
    batch(() => {
      state.value = next;
      fault.value = refusal;
    });
  }

  const set = (change: Partial<Knobs> | Partial<State<Knobs>> | null) => {
    if (change) become({ ...state.value, ...change });
  };

  let stroke: XY[] = [];
  let before = moment.value;
  const gestures: Gestures = {
    grabs: (at) => figure.grabs?.(at, moment.value) ?? false,
    begin(at) {
      [stroke, before] = [[at], moment.value];
    },
    extend(at) {
      stroke.push(at);
      if (stroke[0] && figure.grabs?.(stroke[0], before)) become({ ...before.state, ...figure.drag?.(stroke, before) });
    },
    end(offBoard) {
      if (offBoard) gestures.cancel();
      else if (stroke.length === 1 && stroke[0]) set(figure.tap?.(stroke[0], moment.value) ?? null);
    },
    cancel: () => stroke.length > 1 && become(before.state),
  };

  /** Does what a reader would, and waits for the core after each move. */
  async function play(...moves: readonly Move<Knobs, Result>[]): Promise<void> {
    await rested();
    for (const move of moves) {
      if (isStroke(move)) {
        for (const [i, at] of move.entries()) gestures[i === 0 ? "begin" : "extend"](at);
        gestures.end();
      } else set("press" in move ? move.press(moment.value) : move);
      await rested();
    }
  }

  return {
    figure,
    warnings,
    moment,
    gestures,
    set,
    play,
    busy,
    dispose,
    fault: computed(() => fault.value),
    touched: computed(() => state.value !== initial),
    solved: computed(() => figure.challenge?.isMet(answered.value.result) ?? false),
    reset: () => become(initial),
  };
}

const isStroke = (move: object): move is readonly XY[] => Array.isArray(move);
