import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { asFault, type Fault } from "./fault.ts";

export interface Latest<Answer> {
  /** The answer to the present question, or null until it arrives. */
  readonly answer: ReadonlySignal<Answer | null>;
  readonly fault: ReadonlySignal<Fault | null>;
  readonly busy: ReadonlySignal<boolean>;
  stop(): void;
}

const frameMs = 17;

/** Lets the page draw first. Work that is done ahead of need would otherwise take a core from it. */
export const afterDrawing = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, frameMs));

/** Keeps an answer up with a question. One request is out at a time, and changes made meanwhile become one. */
export function followQuestion<Question, Answer>(
  question: ReadonlySignal<Question | null>,
  ask: (question: Question) => Promise<Answer>,
): Latest<Answer> {
  const settled = signal<{ question: Question; answer?: Answer; fault?: Fault } | null>(null);
  const current = computed(() => (settled.value?.question === question.value ? settled.value : null));
  const busy = signal(false);
  let stopped = false;

  async function work(asked: Question): Promise<void> {
    busy.value = true;
    const reply = await ask(asked).then(
      (answer) => ({ answer }),
      (error) => ({ fault: asFault("crash", error) }),
    );
    if (stopped) return;
    batch(() => {
      settled.value = { question: asked, ...reply };
      busy.value = false;
    });
  }

  const stopWatching = effect(() => {
    const asked = question.value;
    if (current.value || busy.value) return;
    // The last question may hold a whole game that has been closed.
    settled.value = null;
    if (asked !== null) untracked(() => void work(asked));
  });

  return {
    answer: computed(() => current.value?.answer ?? null),
    fault: computed(() => current.value?.fault ?? null),
    busy,
    stop() {
      stopped = true;
      stopWatching();
    },
  };
}
