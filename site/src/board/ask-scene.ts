import { computed, type ReadonlySignal } from "@preact/signals";
import type { Findings, Settings } from "../engine/analysis.ts";
import type { Core, Cores } from "../engine/core.ts";
import { resolveTurn, type Turn } from "../engine/play.ts";
import { type Followed, type Following, followQuestion } from "../engine/question.ts";
import type { Commands } from "../game/game.ts";
import { assignmentSettings } from "../view/assignment.ts";
import { viewOn } from "../view/view.ts";
import { type Layer, layersOn } from "./layer.ts";
import type { Palette } from "./palette.ts";
import { type Question, type Scene, type Subject, sceneOf } from "./scene.ts";

/** The request for a subject's analysis. */
export function settingsOf(subject: Subject): Settings {
  const view = viewOn(subject.position, subject.view);
  const ofLayers = layersOn(subject).map((layer) => layer.settings?.(view));
  return Object.assign(assignmentSettings(view), ...ofLayers, subject.settings);
}

const analysisQuestion: Question<Settings, Findings> = {
  asked: settingsOf,
  answer: async (core, { position }, settings) => ({
    position,
    settings,
    analysis: await core.analyze(position, settings),
  }),
};

const turnQuestion: Question<Commands, Turn> = {
  asked: ({ commands }) => (commands?.blue || commands?.red ? commands : null),
  answer: (core, { position }, commands) => resolveTurn(core, position, commands),
};

/** Layers may share one. */
const questionsOf = (layers: readonly Layer[]): Question[] => [...new Set(layers.flatMap(({ asks }) => asks ?? []))];

/** Asks the core all that a subject's scene shows. */
export async function askScene(core: Core, subject: Subject, palette: Palette): Promise<Scene> {
  async function ask<Asked, Answer>({ asked, answer }: Question<Asked, Answer>): Promise<Answer | null> {
    const details = asked(subject);
    return details === null ? null : answer(core, subject, details);
  }
  const [findings, turn] = [await ask(analysisQuestion), await ask(turnQuestion)];
  const answers = new Map<Question, unknown>();
  for (const question of questionsOf(layersOn(subject))) answers.set(question, await ask(question));
  return sceneOf(subject, { findings, turn, answers }, palette);
}

export interface SceneSetup extends Following {
  /** Every layer that its subject may come to have, or at least every one that asks something. */
  readonly layers: readonly Layer[];
  readonly palette: ReadonlySignal<Palette>;
  /** Findings to show for their own position before the core has started. */
  readonly known?: Findings;
}

export type LiveScene = ReturnType<typeof followScene>;

/** Keeps a scene up with its subject. An edit shows at once, under the last analysis until its own comes. */
export function followScene({ core, bots }: Cores, subject: ReadonlySignal<Subject | null>, setup: SceneSetup) {
  const analysis = followQuestion(core, analysisQuestion, subject, setup);
  const turn = followQuestion(core, turnQuestion, subject, setup);
  const stroke = {
    analysed: computed(() => analysis.newest.value?.position),
    goesOn: computed(() => subject.value?.midStroke === true),
  };
  const needed = computed(() => (subject.value && !subject.value.passing ? questionsOf(layersOn(subject.value)) : []));
  const others = new Map(
    questionsOf(setup.layers).map((question) => {
      const of = computed(() => (needed.value.includes(question) ? subject.value : null));
      const after = question.afterStroke ? stroke : undefined;
      return [question, followQuestion(question.long ? bots : core, question, of, setup, after)];
    }),
  );
  const all = [analysis, turn, ...others.values()];

  const scene = computed(() => {
    if (!subject.value) return null;
    const early = setup.known?.position === subject.value.position && !analysis.newest.value ? setup.known : null;
    const findings = analysis.newest.value ?? early;
    const stale = !early && findings !== analysis.answer.value;
    const answers = new Map(
      [...others].map(([question, { newest, answer }]) => [question, (question.standsIn ? newest : answer).value]),
    );
    return sceneOf(subject.value, { findings, stale, turn: turn.newest.value, answers }, setup.palette.value);
  });

  return {
    ...{ scene, analysis, turn },
    /** How one of the layers' questions stands. */
    asking<Asked, Answer>(question: Question<Asked, Answer>): Followed<Answer> {
      const followed = others.get(question);
      if (!followed) throw new Error("no layer of this scene asks that question");
      return followed as Followed<Answer>;
    },
    busy: computed(() => all.some(({ busy }) => busy.value)),
    fault: computed(() => all.find(({ fault }) => fault.value)?.fault.value ?? null),
    dispose(): void {
      for (const each of all) each.dispose();
    },
  };
}
