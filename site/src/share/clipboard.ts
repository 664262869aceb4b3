import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** The clipboard holds one thing, so only the last attempt is worth reporting. */
const last = signal<{ what: string; worked: boolean } | null>(null);

export async function copy(what: string, write: () => Promise<void>): Promise<boolean> {
  let worked = true;
  try {
    await write();
  } catch {
    worked = false;
  }
  last.value = { what, worked };
  return worked;
}

/** Whether the last attempt worked, if it was to copy this. That is forgotten once this changes or goes from view. */
export function useCopied(what: string): boolean | null {
  useLayoutEffect(
    () => () => {
      if (last.peek()?.what === what) last.value = null;
    },
    [what],
  );
  return last.value?.what === what ? last.value.worked : null;
}
