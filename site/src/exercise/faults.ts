import type { Core } from "../engine/core.ts";
import { asFault, type Problem } from "../engine/fault.ts";
import { resolveSide } from "../engine/play.ts";
import { playEn } from "../text/play.en.ts";
import { type Attempt, answered, appraise, type FigureMode } from "./attempt.ts";
import { wordAppraisal } from "./words.ts";

const problem = (name: "goal" | "answer", code: string, message: string): Problem => ({
  code,
  message,
  args: { name },
});

/** What is wrong with an exercise as its author wrote it. `args.name` is the key to blame. */
export async function exerciseFaults(core: Core, mode: FigureMode, start: Attempt): Promise<Problem[]> {
  const { goal, answer, side } = start.view;
  if (!goal) return answer ? [problem("answer", "noGoal", "there is an answer, but no goal")] : [];
  const faults: Problem[] = [];
  if ((await appraise(core, goal, mode, start)).met) {
    faults.push(problem("goal", "startsSolved", "the exercise starts solved"));
  }
  if (!answer) return faults;
  try {
    const attempt = await answered(core, mode, start);
    const [bad] = (await resolveSide(core, attempt.position, side, attempt.orders)).bad;
    if (bad) return [...faults, problem("answer", "badAnswer", playEn.bad(bad))];
    const appraisal = await appraise(core, goal, mode, attempt);
    const message = `the answer does not meet the goal: ${wordAppraisal(appraisal, side, "en")}`;
    return appraisal.met ? faults : [...faults, problem("answer", "wrongAnswer", message)];
  } catch (error) {
    return [...faults, problem("answer", "badAnswer", `the answer cannot be used: ${asFault("crash", error).message}`)];
  }
}
