import { useLayoutEffect, useMemo } from "preact/hooks";
import { createTask, type Job, type Task } from "../engine/ask.ts";

/** Work that ends with its component. */
export function useTask<Question, Answer>(
  work: (question: Question, job: Job<Answer>) => Promise<Answer>,
): Task<Question, Answer> {
  const task = useMemo(() => createTask(work), []);
  useLayoutEffect(() => task.dispose, []);
  return task;
}
