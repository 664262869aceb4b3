import { computed, type ReadonlySignal } from "@preact/signals";
import type { Position } from "../game/position.ts";
import { byContent, follow, type Job, when } from "./ask.ts";
import type { Core } from "./core.ts";

/** Something to ask the core about a position. `Of` is what the question is worked out from. */
export interface QuestionOf<Of extends { readonly position: Position }, Asked = unknown, Answer = unknown> {
  /** What it asks beyond the position, as plain data, or null if there is nothing to ask. */
  asked(of: Of): Asked | null;
  answer(core: Core, of: Of, asked: Asked): Promise<Answer>;
  /** Reports that answer, and goes on to a better one. */
  improving?(core: Core, of: Of, asked: Asked, job: Job<Answer>): Promise<Answer>;
  /** Whether it takes long enough to need the bots' worker. */
  readonly long?: boolean;
  /** Whether it waits for a stroke to end and to be analysed, which would otherwise share the processor with it. */
  readonly afterStroke?: boolean;
  /** Whether the answer for an earlier edit is shown until its own comes. */
  readonly standsIn?: boolean;
}

export interface Following {
  /** The work that the question is about. An earlier answer stands in only within one work. */
  readonly owner?: ReadonlySignal<unknown>;
  /** Whether an answer that is left alone gets better. A figure's does not, so that it matches its still. */
  readonly deepens?: boolean;
}

/** What a question that comes after a stroke waits for. */
interface Stroke {
  readonly analysed: ReadonlySignal<Position | undefined>;
  readonly goesOn: ReadonlySignal<boolean>;
}

export type Followed<Answer> = ReturnType<typeof followQuestion<{ position: Position }, unknown, Answer>>;

/** Keeps an answer up. It is asked for again only when the position, or what the question asks, has changed. */
export function followQuestion<Of extends { readonly position: Position }, Asked, Answer>(
  core: Core,
  { asked, answer, improving }: QuestionOf<Of, Asked, Answer>,
  of: ReadonlySignal<Of | null>,
  { owner, deepens }: Following = {},
  stroke?: Stroke,
) {
  const position = stroke?.analysed ?? computed(() => of.value?.position);
  const details = byContent(() => of.value && asked(of.value));
  const question = computed(() => {
    const [at, now, about] = [position.value, details.value, of.peek()];
    return at && about && now !== null ? { of: { ...about, position: at }, details: now, owner: owner?.value } : null;
  });
  const following = follow(question, async (now, job: Job<Answer>) => {
    if (stroke?.goesOn.peek()) await when(() => !stroke.goesOn.value || question.value !== now);
    job.stopped.throwIfAborted();
    return deepens && improving ? improving(core, now.of, now.details, job) : answer(core, now.of, now.details);
  });
  const { answer: current, busy, fault, dispose } = following;
  return {
    ...{ answer: current, busy, fault, dispose },
    isAsked: computed(() => question.value !== null),
    /** The newest answer about this work, which may be to an earlier question. */
    newest: computed(() => {
      const last = following.last.value;
      return (last?.question.owner === owner?.value && last?.answer) || null;
    }),
  };
}
