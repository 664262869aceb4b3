import { computed, type ReadonlySignal } from "@preact/signals";
import type { Findings, Settings } from "../engine/analysis.ts";
import { byContent, follow } from "../engine/ask.ts";
import type { Core, Cores } from "../engine/core.ts";
import { adviser, planTurn, step } from "../engine/play.ts";
import type { Position } from "../game/position.ts";
import { commandsOf, frameOf, type Study } from "../game/study.ts";
import type { Palette } from "./palette.ts";
import { type Scene, type Subject, sceneOf } from "./scene.ts";
import { settingsFor, type View, viewOn } from "./view.ts";

/** The turn on show of a study. A finished game has no orders. */
export function subjectOf(study: Study, view: View): Subject {
  const { position, outcome } = frameOf(study);
  return { position, view, commands: outcome ? null : commandsOf(study) };
}

const settingsOf = ({ position, view }: Subject) => settingsFor(viewOn(position, view));
const advisedIn = ({ view }: Subject) => (view.layers.includes("bot") ? view.side : null);
const ordersIn = ({ commands }: Subject) => (commands?.blue || commands?.red ? commands : null);

async function findingsOf(core: Core, position: Position, settings: Settings): Promise<Findings> {
  return { position, settings, analysis: await core.analyze(position, settings) };
}

/** Asks the core all that a subject's scene shows. */
export async function askScene(core: Core, subject: Subject, palette: Palette): Promise<Scene> {
  const [{ position }, commands, side] = [subject, ordersIn(subject), advisedIn(subject)];
  const findings = await findingsOf(core, position, settingsOf(subject));
  const turn = commands && (await step(core, position, commands));
  const plan = side && (await planTurn(core, position, side, adviser));
  return sceneOf(subject, { findings, turn, plan }, palette);
}

export interface Extras {
  /** More to ask of the analysis. */
  readonly settings?: Partial<Settings>;
  /** Findings to show for their own position before the core has started. */
  readonly known?: Findings;
  /** The work that the subject is of. An analysis of an earlier edit stands in only within one work. */
  readonly owner?: ReadonlySignal<unknown>;
}

export type LiveScene = ReturnType<typeof followScene>;

/** Keeps a scene up with its subject. An edit shows at once, under the last analysis until its own comes. */
export function followScene(
  { core, bots }: Cores,
  subject: ReadonlySignal<Subject | null>,
  palette: ReadonlySignal<Palette>,
  { settings: more, known, owner }: Extras = {},
) {
  const position = computed(() => subject.value?.position);

  /** Asks about the position and one other part of the subject, and again only when either has changed. */
  function asking<Part, Answer>(
    partOf: (of: Subject) => Part | null,
    ask: (at: Position, part: Part) => Promise<Answer>,
  ) {
    const part = byContent(() => subject.value && partOf(subject.value));
    const question = computed(() =>
      position.value && part.value ? { position: position.value, part: part.value, owner: owner?.value } : null,
    );
    const asked = follow(question, (now) => ask(now.position, now.part));
    const newest = computed(() => {
      const last = asked.last.value;
      return (last?.question.owner === owner?.value && last?.answer) || null;
    });
    return { ...asked, newest };
  }

  const analysis = asking(
    (of) => ({ ...settingsOf(of), ...more }),
    (at, settings) => findingsOf(core, at, settings),
  );
  const turn = asking(ordersIn, (at, commands) => step(core, at, commands));
  const plan = asking(advisedIn, (at, side) => planTurn(bots, at, side, adviser));
  const parts = [analysis, turn, plan];

  const scene = computed(() => {
    if (!subject.value) return null;
    const early = known?.position === position.value && !analysis.last.value?.answer ? known : null;
    const findings = analysis.newest.value ?? early;
    const stale = !early && findings !== analysis.answer.value;
    return sceneOf(subject.value, { findings, stale, turn: turn.newest.value, plan: plan.answer.value }, palette.value);
  });

  return {
    scene,
    analysis,
    turn,
    plan,
    dispose(): void {
      for (const part of parts) part.dispose();
    },
  };
}
