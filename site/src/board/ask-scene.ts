import { computed, type ReadonlySignal } from "@preact/signals";
import type { Findings, Settings } from "../engine/analysis.ts";
import { byContent, follow, type Job } from "../engine/ask.ts";
import type { Core, Cores } from "../engine/core.ts";
import { adviser, type Order, planTurn, step } from "../engine/play.ts";
import { bySide, type Two } from "../game/game.ts";
import { packPair } from "../game/packed.ts";
import { onBoard, type Position, type XY } from "../game/position.ts";
import { commandsOf, frameOf, goTo, lineOf, type Study } from "../game/study.ts";
import { changesBetween, type Moment } from "./changes.ts";
import { deepeningEvaluation, evaluationOf } from "./evaluation.ts";
import type { Palette } from "./palette.ts";
import { type Advice, type Answers, type Scene, type SideTurn, type Subject, sceneOf } from "./scene.ts";
import { slidesOf, studyAt, viewAt } from "./slides.ts";
import { tilesIn } from "./spelling.ts";
import { type Layer, settingsFor, type View, viewOn } from "./view.ts";
import { wayBetween } from "./way.ts";

/** The turn on show of a study. A finished game has no orders. */
export function subjectOf(study: Study, view: View, earlier?: Study): Subject {
  const { position, outcome } = frameOf(study);
  return { position, view, commands: outcome ? null : commandsOf(study), before: momentBefore(study, earlier) };
}

/** One for each step of a figure, or none if it has no steps. */
export const slideSubjects = (study: Study, view: View): Subject[] =>
  slidesOf(view).map((slide) => subjectOf(studyAt(study, slide), viewAt(view, slide)));

/** The turn on show as it was in an earlier state of the study, if that differs, or else the turn before. */
function momentBefore(study: Study, earlier?: Study): Moment | null {
  const [now, then] = [study, earlier && goTo(earlier, study.index)];
  if (then?.index === now.index) {
    const [was, commands] = [frameOf(then).position, commandsOf(then)];
    const redrawn = frameOf(now).drawn && was !== frameOf(now).position;
    if (
      redrawn ||
      (was === frameOf(now).position &&
        then.orders !== now.orders &&
        `${packPair(commands)}` !== `${packPair(commandsOf(now))}`)
    ) {
      return { position: was, commands };
    }
  }
  return lineOf(now).frames[now.index - 1] ?? null;
}

async function ordersOf(core: Core, position: Position, { side, commands }: SideTurn): Promise<readonly Order[]> {
  return (
    await step(
      core,
      position,
      bySide((of) => (of === side ? commands : "")),
    )
  ).orders;
}

/** The verdict on a side's orders, with the better ones. */
export async function judgementOf(
  core: Core,
  position: Position,
  { side, commands }: SideTurn,
): Promise<Required<Advice>> {
  const review = await core.call(
    "reviewTurn",
    { commands: bySide((of) => (of === side && commands) || "WAIT") },
    position,
  );
  const verdict = review[side] ?? { cost: 0, better: commands, why: [] };
  return { verdict, orders: await ordersOf(core, position, { side, commands: verdict.better }) };
}

/** A question that a scene may need answered: what it asks beyond the position, or null, and how. */
interface Part<Asked, Answer> {
  asked(subject: Subject): Asked | null;
  answer(core: Core, position: Position, asked: Asked, before?: Moment | null): Promise<Answer>;
  /** Reports that answer, and goes on to a better one. */
  improving?(core: Core, position: Position, asked: Asked, job: Job<Answer>): Promise<Answer>;
}

const part = <Asked, Answer>(described: Part<Asked, Answer>) => described;
const shows = ({ view }: Subject, layer: Layer) => view.layers.includes(layer);
const settingsOf = ({ position, view }: Subject): Settings => settingsFor(viewOn(position, view));

const parts = {
  findings: part({
    asked: settingsOf,
    answer: async (core, position, settings): Promise<Findings> => ({
      position,
      settings,
      analysis: await core.analyze(position, settings),
    }),
  }),
  turn: part({ asked: ({ commands }) => (commands?.blue || commands?.red ? commands : null), answer: step }),
  plan: part({
    asked: (of) => (shows(of, "bot") ? of.view.side : null),
    answer: (core, position, side) => planTurn(core, position, side, adviser),
  }),
  evaluation: part({
    asked: (of) =>
      shows(of, "bar") || shows(of, "recyclers") ? { side: of.view.side, recyclers: shows(of, "recyclers") } : null,
    answer: evaluationOf,
    improving: deepeningEvaluation,
  }),
  advice: part({
    asked(of): (SideTurn & { judged?: boolean }) | null {
      const { side } = of.view;
      return (
        of.previewed ??
        (shows(of, "better") && of.commands?.[side] ? { side, commands: of.commands[side], judged: true } : null)
      );
    },
    answer: async (core, position, turn): Promise<Advice> =>
      turn.judged ? judgementOf(core, position, turn) : { orders: await ordersOf(core, position, turn) },
  }),
  way: part({
    asked({ position, view }): Two<XY> | null {
      const [from, to] = tilesIn(view.composition.way).filter((at) => onBoard(position, at));
      return from && to ? [from, to] : null;
    },
    answer: wayBetween,
  }),
  changes: part({
    asked: (of) =>
      shows(of, "changes") && of.before
        ? { settings: settingsOf(of), commands: of.commands, was: of.before.commands }
        : null,
    answer: (core, position, { settings, commands }, before) =>
      changesBetween(core, before ?? { position }, { position, commands }, settings),
  }),
};

/** Asks the core all that a subject's scene shows. */
export async function askScene(core: Core, subject: Subject, palette: Palette): Promise<Scene> {
  const answers: Partial<Answers> = {};
  for (const [name, each] of Object.entries<Part<unknown, unknown>>(parts)) {
    const asked = each.asked(subject);
    if (asked) Object.assign(answers, { [name]: await each.answer(core, subject.position, asked, subject.before) });
  }
  return sceneOf(subject, answers, palette);
}

export interface Extras {
  /** More to ask of the analysis. */
  readonly settings?: Partial<Settings>;
  /** Findings to show for their own position before the core has started. */
  readonly known?: Findings;
  /** The work that the subject is of. An analysis of an earlier edit stands in only within one work. */
  readonly owner?: ReadonlySignal<unknown>;
  /** Whether an answer that is left alone gets better. A figure's does not, so that it matches its still. */
  readonly deepens?: boolean;
}

export type LiveScene = ReturnType<typeof followScene>;

/** Keeps a scene up with its subject. An edit shows at once, under the last analysis until its own comes. */
export function followScene(
  { core, bots }: Cores,
  subject: ReadonlySignal<Subject | null>,
  palette: ReadonlySignal<Palette>,
  { settings: more, known, owner, deepens }: Extras = {},
) {
  const position = computed(() => subject.value?.position);

  /** Asks a part again only when the position, or what the part asks, has changed. */
  function asking<Asked, Answer>(of: Core, { asked, answer, improving }: Part<Asked, Answer>, at = position) {
    const details = byContent(() => subject.value && asked(subject.value));
    const question = computed(() =>
      at.value && details.value ? { position: at.value, details: details.value, owner: owner?.value } : null,
    );
    const following = follow(question, (now, job: Job<Answer>) =>
      deepens && improving
        ? improving(of, now.position, now.details, job)
        : answer(of, now.position, now.details, subject.peek()?.before),
    );
    const newest = computed(() => {
      const last = following.last.value;
      return (last?.question.owner === owner?.value && last?.answer) || null;
    });
    return { ...following, newest };
  }

  const analysis = asking(core, { ...parts.findings, asked: (of) => ({ ...settingsOf(of), ...more }) });
  const turn = asking(core, parts.turn);
  const plan = asking(bots, parts.plan);
  // The evaluation waits for the analysis, which would otherwise have to share the processor with it.
  const evaluation = asking(
    bots,
    parts.evaluation,
    computed(() => analysis.newest.value?.position),
  );
  const advice = asking(bots, parts.advice);
  const changes = asking(bots, parts.changes);
  const way = asking(core, parts.way);
  const all = [analysis, turn, plan, evaluation, advice, changes, way];

  const scene = computed(() => {
    if (!subject.value) return null;
    const early = known?.position === position.value && !analysis.last.value?.answer ? known : null;
    const findings = analysis.newest.value ?? early ?? null;
    const answers: Answers = {
      findings,
      stale: !early && findings !== analysis.answer.value,
      turn: turn.newest.value,
      evaluation: evaluation.newest.value,
      plan: plan.answer.value,
      advice: advice.answer.value,
      changes: changes.answer.value,
      way: way.answer.value,
    };
    return sceneOf(subject.value, answers, palette.value);
  });

  return {
    ...{ scene, analysis, turn, plan, evaluation, changes },
    fault: computed(() => all.find(({ fault }) => fault.value)?.fault.value ?? null),
    dispose(): void {
      for (const each of all) each.dispose();
    },
  };
}
