import { useRef } from "preact/hooks";
import type { Judge } from "./judge.ts";

/** A value as it was before a line was pointed at, so that nothing changes under the pointer while that plays. */
export function useSettled<Value>({ preview }: Judge, read: () => Value): Value {
  const last = useRef(read());
  if (!preview.playing.value) last.current = read() ?? last.current;
  return last.current;
}
