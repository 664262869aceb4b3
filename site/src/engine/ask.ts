import { batch, computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { asFault, type Fault } from "./fault.ts";

/** What long work is given. It checks `stopped` between its requests to the core. */
export interface Job<Answer> {
  /** Aborted when the user stops the work, or a newer question makes it needless. */
  readonly stopped: AbortSignal;
  report(share: number, soFar?: Answer): void;
}

export interface Asking<Question, Answer> {
  /** The answer to the present question, or as much of it as has been reported. */
  readonly answer: ReadonlySignal<Answer | null>;
  /** The newest answer, which may be to an earlier question. */
  readonly last: ReadonlySignal<{ readonly question: Question; readonly answer?: Answer } | null>;
  readonly fault: ReadonlySignal<Fault | null>;
  readonly busy: ReadonlySignal<boolean>;
  /** The share of the work that is done. */
  readonly progress: ReadonlySignal<number>;
  /** Ends the work on the present question. What it has reported stays. */
  stop(): void;
  dispose(): void;
}

interface Outcome<Question, Answer> {
  readonly question: Question;
  readonly progress: number;
  readonly answer?: Answer;
  readonly fault?: Fault;
  /** The attempt on which the work ended. Absent while it goes on. */
  readonly attempt?: number;
}

type Work<Question, Answer> = (question: Question, job: Job<Answer>) => Promise<Answer>;

const attempts = signal(0);

/** Asks again every question on the page that has failed, since they nearly always share the cause. */
export function tryAgain(): void {
  attempts.value++;
}

/** Hears of the next presses of Try again, until the function that it returns is called. */
export function onTryAgain(listener: () => void): () => void {
  const before = attempts.peek();
  return attempts.subscribe((attempt) => attempt !== before && listener());
}

/** Keeps an answer up with a question. One is worked on at a time, and of those that come meanwhile the newest wins. */
export function follow<Question, Answer>(
  question: ReadonlySignal<Question | null>,
  work: Work<Question, Answer>,
): Asking<Question, Answer> {
  const last = signal<Outcome<Question, Answer> | null>(null);
  const running = signal<{ question: Question; stopper: AbortController } | null>(null);
  const current = computed(() => {
    const outcome = last.value;
    return outcome?.question === question.value && !(outcome.fault && outcome.attempt !== attempts.value)
      ? outcome
      : null;
  });
  const busy = computed(() => current.value?.attempt === undefined && question.value !== null);

  async function run(asked: Question): Promise<void> {
    const stopper = new AbortController();
    const stopped = stopper.signal;
    running.value = { question: asked, stopper };
    const report = (progress: number, answer?: Answer) => {
      if (!stopped.aborted) last.value = { question: asked, progress, answer };
    };
    const ending = await work(asked, { stopped, report }).then(
      (answer) => ({ answer, progress: 1 }),
      (error: unknown) => (stopped.aborted ? null : { fault: asFault("crash", error) }),
    );
    batch(() => {
      running.value = null;
      if (ending) last.value = { question: asked, progress: 0, ...current.peek(), ...ending, attempt: attempts.peek() };
    });
  }

  const unfollow = effect(() => {
    const [asked, job, wanted] = [question.value, running.value, busy.value];
    if (job && job.question !== asked) job.stopper.abort();
    // The last question may hold a whole game that has been closed.
    if (asked === null) last.value = null;
    else if (!job && wanted) untracked(() => void run(asked));
  });

  return {
    answer: computed(() => current.value?.answer ?? null),
    last,
    fault: computed(() => current.value?.fault ?? null),
    busy,
    progress: computed(() => current.value?.progress ?? 0),
    stop() {
      const asked = question.peek();
      if (asked === null || !busy.peek()) return;
      running.peek()?.stopper.abort();
      last.value = { question: asked, progress: 0, ...current.peek(), attempt: attempts.peek() };
    },
    dispose() {
      unfollow();
      running.peek()?.stopper.abort();
    },
  };
}

export interface Task<Question, Answer> extends Asking<Question, Answer> {
  readonly question: ReadonlySignal<Question | null>;
  /** Resolves to whether this question was answered. Null withdraws the last one, with its answer or fault. */
  ask(question: Question | null): Promise<boolean>;
}

/** Work that a press starts. */
export function createTask<Question, Answer>(work: Work<Question, Answer>): Task<Question, Answer> {
  const question = signal<Question | null>(null);
  const asking = follow(question, work);
  return {
    ...asking,
    question,
    async ask(asked) {
      question.value = asked;
      await when(() => question.value !== asked || !asking.busy.value);
      return question.peek() === asked && !asking.fault.peek();
    },
  };
}

/** Resolves after so long, or as soon as the work is stopped. */
export const pause = (ms: number, stopped: AbortSignal): Promise<unknown> =>
  new Promise((resolve) => {
    stopped.addEventListener("abort", resolve);
    setTimeout(resolve, ms);
  });

/** Resolves to the first value of a computation that is not null or false. */
export async function when<T>(read: () => T | null | false): Promise<T> {
  let stop = () => {};
  const found = await new Promise<T>((resolve) => {
    stop = effect(() => {
      const value = read();
      if (value !== null && value !== false) resolve(value);
    });
  });
  stop();
  return found;
}

/** A computed signal that changes only when its content does, so that an equal question is not asked twice. */
export function byContent<T>(read: () => T): ReadonlySignal<T> {
  const json = computed(() => JSON.stringify(read() ?? null));
  return computed(() => JSON.parse(json.value));
}
