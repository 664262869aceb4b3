import { answerTo, type Question, type Scene } from "../board/scene.ts";
import { type Job, pause } from "../engine/ask.ts";
import type { EvaluateArgs, Evaluation, Verdict } from "../engine/bridge.ts";
import type { Core } from "../engine/core.ts";
import { firmPlayOuts, judgementFor, type SidesJudgement } from "../engine/judgement.ts";
import { type Order, resolveSide } from "../engine/play.ts";
import { other, type Position, type Side } from "../game/position.ts";

/** An evaluation, with the question that it answers and the orders of the turns that it names. */
export interface Evaluated extends Evaluation {
  readonly position: Position;
  readonly side: Side;
  /** The line that was judged, if there was one that the referee would take. */
  readonly commands?: string;
  readonly given: readonly Order[];
  readonly better: readonly Order[];
  readonly answering: readonly Order[];
}

/** A verdict that is known already takes the place of the core's. */
type Asked = EvaluateArgs & { readonly side: Side; readonly verdict?: Verdict };

export async function evaluationOf(core: Core, position: Position, asked: Asked): Promise<Evaluated> {
  const { side, verdict: known, ...args } = asked;
  const ordersOf = async (of: Side, line?: string) =>
    line ? (await resolveSide(core, position, of, line)).orders : [];
  // A line that is still being typed has no value.
  const turn = args.commands ? await resolveSide(core, position, side, args.commands) : null;
  const commands = turn?.bad.length === 0 ? args.commands : undefined;
  const evaluation = await core.call("evaluate", { ...args, side, commands }, position);
  const verdict = known ?? evaluation.verdict;
  return {
    ...{ ...evaluation, position, side, commands, verdict },
    given: turn?.orders ?? [],
    better: await ordersOf(side, verdict?.better),
    answering: await ordersOf(other(side), evaluation.reply),
  };
}

/** Play-outs wait this long, so that they are not in the way of the next edit or step. */
const leftAloneMs = 400;

/** Reports a quick evaluation, and firms it up a play-out at a time unless another question comes first. */
export async function firmingEvaluation(core: Core, position: Position, asked: Asked, job: Job<Evaluated>) {
  const { stopped, report } = job;
  let last = await evaluationOf(core, position, { ...asked, quick: true });
  if (stopped.aborted) return last;
  report(0, last);
  await pause(leftAloneMs, stopped);
  for (let playOuts = 1; playOuts <= firmPlayOuts && !stopped.aborted; playOuts++) {
    const evaluation = await evaluationOf(core, position, { ...asked, playOuts });
    // The first few would only make the numbers jump about.
    if (playOuts % (firmPlayOuts / 2) === 0) last = evaluation;
    report(playOuts / firmPlayOuts, last);
  }
  return last;
}

/** Every layer of the bot's judgement shares it, so that they agree. */
export const evaluationQuestion: Question<Asked, Evaluated> = {
  asked: ({ view, commands, known }) => ({
    side: view.side,
    recyclers: view.layers.includes("recyclers"),
    commands: commands?.[view.side] || undefined,
    verdict: known?.verdict,
  }),
  answer: (core, { position }, asked) => evaluationOf(core, position, { ...asked, quick: true }),
  improving: (core, { position }, asked, job) => firmingEvaluation(core, position, asked, job),
  long: true,
  afterStroke: true,
  standsIn: true,
};

/** The evaluation, unless it is of an earlier board or earlier orders. */
export function evaluationIn(scene: Scene): Evaluated | null {
  const [evaluation, { side }] = [answerTo(evaluationQuestion, scene), scene.view];
  const isCurrent = evaluation?.position === scene.position && evaluation.side === side;
  return isCurrent && (evaluation.commands ?? "") === (scene.commands?.[side] ?? "") ? evaluation : null;
}

/** The one judgement of a scene's position: the firmest that there is. An earlier edit's stands in until it comes. */
export function judgementIn(scene: Scene): SidesJudgement | null {
  const [evaluation, known] = [answerTo(evaluationQuestion, scene), scene.known?.judgement];
  const isFirmer = evaluation?.position === scene.position && evaluation.playOuts > (known?.playOuts ?? 0);
  const firmest = isFirmer ? evaluation : (known ?? evaluation);
  return firmest ? judgementFor(scene.view.side, firmest) : null;
}
