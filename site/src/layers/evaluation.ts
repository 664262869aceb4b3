import type { Question } from "../board/scene.ts";
import type { Job } from "../engine/ask.ts";
import type { EvaluateArgs, Evaluation } from "../engine/bridge.ts";
import type { Core } from "../engine/core.ts";
import type { Position, Side } from "../game/position.ts";

/** An evaluation, with the question that it answers. */
export type Evaluated = Evaluation & { readonly position: Position; readonly side: Side };

type Asked = EvaluateArgs & { side: Side };

export async function evaluationOf(core: Core, position: Position, args: Asked): Promise<Evaluated> {
  return { ...(await core.call("evaluate", args, position)), position, side: args.side };
}

/** A search cannot be interrupted, so the long one waits until the user seems to have stopped editing. */
const leftAloneMs = 1000;

/** Reports a quick evaluation, and ends with a deeper one unless another question comes first. */
export async function deepeningEvaluation(
  core: Core,
  position: Position,
  args: Asked,
  { stopped, report }: Job<Evaluated>,
): Promise<Evaluated> {
  const quick = await evaluationOf(core, position, { ...args, quick: true });
  if (quick.exact || stopped.aborted) return quick;
  report(0, quick);
  await new Promise((resolve) => {
    stopped.addEventListener("abort", resolve);
    setTimeout(resolve, leftAloneMs);
  });
  return stopped.aborted ? quick : evaluationOf(core, position, args);
}

/** The bar and the recyclers' layer share it, so that they agree. */
export const evaluationQuestion: Question<Asked, Evaluated> = {
  asked: ({ view: { side, layers } }) => ({ side, recyclers: layers.includes("recyclers") }),
  answer: (core, { position }, asked) => evaluationOf(core, position, { ...asked, quick: true }),
  improving: (core, { position }, asked, job) => deepeningEvaluation(core, position, asked, job),
  long: true,
  afterAnalysis: true,
  standsIn: true,
};
