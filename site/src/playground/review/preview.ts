import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Subject } from "../../board/scene.ts";
import { follow } from "../../engine/ask.ts";
import { type Caller, lineAfter } from "../../engine/play.ts";
import type { Position, Side } from "../../game/position.ts";
import { withOrdersAlone } from "../../layers/plans.ts";

/** A turn that is being pointed at in a list. */
export interface Pointed {
  readonly position: Position;
  readonly side: Side;
  readonly commands: string;
}

const turnMs = 1100;

export type Preview = ReturnType<typeof createPreview>;

/** Plays on the board, round and round, how the game goes on from a turn that is pointed at. */
export function createPreview(core: Caller, onShow: ReadonlySignal<Position>) {
  const pointed = signal<Pointed | null>(null);
  /** A list that is about an earlier position can come to lie under the pointer. */
  const playing = computed(() => (pointed.value?.position === onShow.value ? pointed.value : null));
  const line = follow(playing, ({ position, side, commands }) => lineAfter(core, position, side, commands));
  const beat = signal(0);
  effect(() => {
    beat.value = 0;
    if (!line.answer.value) return;
    const timer = setInterval(() => beat.value++, turnMs);
    return () => clearInterval(timer);
  });
  const moment = computed(() => {
    const [frames, start] = [line.answer.value, playing.value?.position];
    if (!frames || !start) return null;
    const index = beat.value % (frames.length + 1);
    return { position: frames[index - 1]?.position ?? start, commands: frames[index]?.commands ?? null };
  });

  return {
    ...{ pointed, playing, moment, fault: line.fault },
    shownOn(subject: Subject): Subject {
      if (!moment.value || playing.value?.position !== subject.position) return subject;
      return { ...subject, ...moment.value, view: withOrdersAlone(subject.view), before: null, passing: true };
    },
  };
}
