import opening from "virtual:opening";
import { computed, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { byContent, createTask, follow, type Job } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { hasPiece, type Position, tileAt, type XY } from "../game/position.ts";
import { botFileOf, scriptsUpTo } from "../mybot/sources.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { carry } from "../tools/brush.ts";
import { language } from "../ui/preferences.ts";
import { stepNames } from "../work/code.ts";
import { boardsFor, firstBoard, isAssignment } from "./boards.ts";
import type { CodeWork } from "./code-work.ts";
import { rivalsOn } from "./judge-routes.ts";
import { type Checked, check, type Program, tryBot, tryStep } from "./run.ts";

export type Runner = ReturnType<typeof createRunner>;

/** Keeps a run of the open part up with its text and its board, and checks it when asked. */
export function createRunner(core: Core, background: Core, { code, part, mayRun, change, tab }: CodeWork) {
  const [sandbox, checker] = [createSandbox(), createSandbox()];
  const first = computed(() => firstBoard(part.value, opening.position));
  const chosen = signal<Position | null>(null);
  const position = computed(() => chosen.value ?? first.value);

  const program = byContent((): Program | null => {
    const step = part.value;
    return step === "bot" || !mayRun.value ? null : { step, scripts: scriptsUpTo(code.value, step, language.value) };
  });
  const file = computed(() => botFileOf(code.value, language.value));
  const runnable = computed(() =>
    part.value === "bot" && mayRun.value && file.value.source.trim() ? file.value : program.value,
  );

  const live = follow(
    computed(() => runnable.value && { what: runnable.value, part: part.value, position: position.value }),
    ({ what, position }) =>
      "scripts" in what ? tryStep(core, sandbox, what, position) : tryBot(core, sandbox, what, position),
  );
  const rivals = follow(
    computed(() => (isAssignment(part.value) ? { step: part.value, position: position.value } : null)),
    ({ step, position }) => rivalsOn(background, [position], step),
  );

  const checking = createTask(async (asked: Program, job: Job<Checked>) => {
    const checked = await check(background, checker, asked, job);
    job.stopped.throwIfAborted();
    if (checked.failed) chosen.value = checked.failed.position;
    change((now) => {
      const passed = stepNames.filter((step) => (step === asked.step ? !checked.failed : now.passed.includes(step)));
      return `${passed}` === `${now.passed}` ? now : { ...now, passed };
    });
    return checked;
  });

  // Half-written code often loops for ever, and the next key should not wait for its time to run out.
  runnable.subscribe(() => {
    void checking.ask(null);
    sandbox.stop();
    checker.stop();
  });
  const reset = () => {
    chosen.value = null;
  };
  part.subscribe(reset);
  tab.shown.subscribe(reset);

  let drag: { before: Position; stroke: XY[] } | null = null;
  const gestures: Gestures = {
    grabs: (at) => hasPiece(tileAt(position.peek(), at)),
    begin(at) {
      drag = gestures.grabs(at) ? { before: position.peek(), stroke: [at] } : null;
    },
    extend(at) {
      if (!drag) return;
      drag.stroke.push(at);
      chosen.value = carry(drag.before, drag.stroke, "none");
    },
    end: (offBoard) => offBoard && gestures.cancel(),
    cancel() {
      if (drag) chosen.value = drag.before;
    },
  };

  const shuffling = createTask(async () => {
    const others = (await boardsFor(core, part.peek())).filter(({ width }) => width >= 7);
    chosen.value = others[Math.floor(Math.random() * others.length)] ?? null;
  });

  return {
    ...{ position, file, live, rivals, checking, gestures, reset },
    /** The newest run of the open part, which while the next is under way is a key or a drag behind. */
    trial: computed(() => (live.last.value?.question.part === part.value ? live.last.value.answer : undefined)),
    isFirstBoard: computed(() => position.value === first.value),
    anotherBoard: () => void shuffling.ask({}),
    check(): void {
      const asked = program.peek();
      if (asked && !checking.busy.peek()) void checking.ask({ ...asked });
    },
  };
}
