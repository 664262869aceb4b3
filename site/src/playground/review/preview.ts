import { computed, effect, signal } from "@preact/signals";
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
export function createPreview(core: Caller) {
  const pointed = signal<Pointed | null>(null);
  const line = follow(pointed, ({ position, side, commands }) => lineAfter(core, position, side, commands));
  const beat = signal(0);
  effect(() => {
    beat.value = 0;
    if (!line.answer.value) return;
    const timer = setInterval(() => beat.value++, turnMs);
    return () => clearInterval(timer);
  });
  const moment = computed(() => {
    const [frames, start] = [line.answer.value, pointed.value?.position];
    if (!frames || !start) return null;
    const index = beat.value % (frames.length + 1);
    return { position: frames[index - 1]?.position ?? start, commands: frames[index]?.commands ?? null };
  });

  return {
    ...{ pointed, moment, fault: line.fault },
    shownOn(subject: Subject): Subject {
      if (!moment.value || pointed.value?.position !== subject.position) return subject;
      return { ...subject, ...moment.value, view: withOrdersAlone(subject.view), before: null, passing: true };
    },
  };
}
