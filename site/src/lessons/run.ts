import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { isOn, withLayers } from "../board/layer.ts";
import type { Subject } from "../board/scene.ts";
import { when } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { followQuestion } from "../engine/question.ts";
import { gameFrom } from "../game/game.ts";
import { type Position, sameXY, tileAt, type XY } from "../game/position.ts";
import { studyOf } from "../game/study.ts";
import { routesLayer } from "../layers/routes.tsx";
import { type Adjust, createEditor, type Editor } from "../tools/editor.ts";
import { createStroke, draggedOnlyFrom, noTool } from "../tools/gestures.ts";
import { type Editable, type Work, workOf } from "../work/work.ts";
import { lessonView } from "./ask.ts";
import type { Action, AnswersTo, Ask, Departures, Figure, Questions, Result, Situation } from "./figure.ts";
import { cssPalette } from "./palette.ts";
import { shownWork } from "./shown-work.ts";

function firstWork(
  { view, scrap, opponent, goals }: Pick<Figure, "view" | "scrap" | "opponent" | "goals">,
  start: Position,
): Work {
  const study = studyOf(gameFrom(start));
  const hide = scrap ? ["stripes"] : ["scrap", "stripes"];
  const work = workOf(study, { ...lessonView, hide, ...view });
  if (opponent) return { ...work, mode: "play", study: { ...study, players: { blue: "person", red: opponent } } };
  return goals ? { ...work, mode: "assign" } : work;
}

function departed(usual: Subject, { view: changes, layers = [], settings, ...rest }: Departures): Subject {
  const view = { ...usual.view, ...changes };
  // No lesson shows a rival's score, and where no plan is drawn the quickest solver will do.
  const thrift = isOn(routesLayer, view) ? { withRival: false } : { solver: "nearest" };
  return { ...usual, ...rest, view, layers: withLayers(usual.layers, layers), settings: { ...thrift, ...settings } };
}

/** The newest value that was not null. */
function lastKnown<T>(read: () => T | null): ReadonlySignal<T | null> {
  let last: T | null = null;
  return computed(() => {
    last = read() ?? last;
    return last;
  });
}

const editableOver = (work: Signal<Work>): Editable => ({
  work,
  change(update) {
    work.value = update(work.value);
  },
});

/** Null until all have come. */
function answersTo(questions: Questions) {
  const entries = Object.entries(questions).map(([name, { answer }]) => [name, answer.value] as const);
  return entries.some(([, answer]) => answer === null) ? null : Object.fromEntries(entries);
}

export type RunningFigure<Knobs extends object = object, Asked extends Questions = Questions> = Awaited<
  ReturnType<typeof runFigure<Knobs, Asked>>
>;

/** Sets a figure up on an editor. It resolves once there is all of it to show, and from then on there always is. */
export async function runFigure<Knobs extends object, Asked extends Questions>(
  figure: Figure<Knobs, Asked>,
  core: Core,
  turned?: Knobs,
) {
  const { position: start, warnings } = await core.read(figure.board);
  const first = firstWork(figure, start);
  const firstKnobs = figure.knobs ?? ({} as Knobs);
  const [work, knobs, ready] = [signal(first), signal(turned ?? firstKnobs), signal(false)];
  const adjust =
    (board: NonNullable<typeof figure.boards>[1]): Adjust =>
    (usual) =>
      departed(usual, (answers.value && board?.({ ...situation.value, ...answers.value })) ?? {});
  const [firstBoard, ...otherBoards] = figure.boards ?? [];
  const editor: Editor = createEditor({ core, bots: core }, editableOver(work), {
    ...{ ready, onTap, tool, goals: figure.goals, layers: figure.layers, palette: signal(cssPalette) },
    boards: [adjust(firstBoard), ...otherBoards.map(adjust)],
  });

  const unsteered = computed(() => ({ ...knobs.value, start, position: editor.drawing.position.value }));
  const steered = (tiles: readonly XY[]) => figure.steers?.along(tiles, unsteered.value) ?? {};
  const steering = createStroke((tiles, offBoard) => offBoard || set(steered(tiles)));
  const situation = computed((): Situation<Knobs> => ({ ...unsteered.value, ...steered(steering.tiles.value) }));

  function set(change: Partial<Knobs>): void {
    if (Object.keys(change).length > 0) knobs.value = { ...knobs.value, ...change };
  }

  function onTap(at: XY): void {
    const { position, ...change } = figure.tap?.(at, situation.value) ?? {};
    batch(() => {
      set(change as Partial<Knobs>);
      if (position) editor.drawing.edit(() => position);
    });
  }

  const isLocked = computed(() => figure.isLocked?.(situation.value));

  function tool(inHand: Gestures): Gestures {
    const { steers, drags } = figure;
    if (isLocked.value) return noTool;
    if (steers) return draggedOnlyFrom(steering.gestures, (at) => sameXY(at, steers.handle(unsteered.value) ?? null));
    if (first.mode !== "draw") return inHand;
    return draggedOnlyFrom(inHand, (at) => drags?.(tileAt(editor.drawing.settled.value, at)) ?? false);
  }

  const ask: Ask<Knobs> = (names, answer) =>
    followQuestion(core, { asked: (now: Situation<Knobs>) => names.map((name) => now[name]), answer }, situation);
  const questions: Questions = figure.asks?.({ ask }) ?? {};
  const answers = lastKnown(() => answersTo(questions) as AnswersTo<Asked> | null);

  const { play, ordering, assigning, boards } = editor;
  const asking = [...Object.values(questions), ...boards];
  const busy = computed(() => asking.some(({ busy }) => busy.value) || play.thinking.value || play.judging.value > 0);
  const fault = computed(() => [...asking, play, ordering].find(({ fault }) => fault.value)?.fault.value ?? null);
  const rested = () => when(() => !busy.value);
  const scenes = computed(() => boards.flatMap(({ scene }) => scene.value ?? []));

  function dispose(): void {
    for (const part of [editor, ...Object.values(questions)]) part.dispose();
  }

  /** What was on show when the core had last answered everything. Words made from it do not flicker during a drag. */
  const settled = lastKnown(() => {
    const scene = scenes.value.at(-1);
    if (busy.value || fault.value || !scene?.findings || !answers.value) return null;
    return { scenes: scenes.value, said: { ...answers.value, scene, findings: scene.findings }, work: work.value };
  });

  await rested();
  ready.value = true;
  await rested();
  const opening = settled.value;
  if (!opening) {
    const cause = fault.value;
    dispose();
    throw cause;
  }
  const last = computed(() => settled.value ?? opening);
  const result = computed((): Result<Knobs, Asked> => ({ ...situation.value, ...last.value.said }));

  return {
    ...{ figure, warnings, editor, knobs, set, busy, fault, scenes, result, dispose },
    settledScenes: computed(() => last.value.scenes),
    /** What the playground opens. */
    shown: computed(() => shownWork(last.value.work, last.value.said.scene)),
    solved: computed(() => figure.challenge?.isMet(result.value) ?? false),
    touched: computed(() => work.value !== first || knobs.value !== firstKnobs),
    reset(): void {
      batch(() => {
        editor.gestures.value.cancel();
        ordering.setTool("move");
        assigning.setTool("route");
        [work.value, knobs.value] = [first, firstKnobs];
      });
    },
    /** Does what a reader would, and waits for the core after each action. */
    async act(...actions: readonly Action<Knobs>[]): Promise<void> {
      await rested();
      for (const action of actions) {
        if (typeof action === "function") action(editor);
        else if (isStroke(action)) trace(editor.gestures.value, action);
        else set(action);
        await rested();
      }
    },
  };
}

const isStroke = (action: object): action is readonly XY[] => Array.isArray(action);

function trace(gestures: Gestures, tiles: readonly XY[]): void {
  for (const [i, at] of tiles.entries()) gestures[i === 0 ? "begin" : "extend"](at);
  gestures.end();
}
