import type { Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import type { Ordering } from "./ordering.ts";

/** Why the last gesture gave no order, if it did not. */
export function wordRefusal({ refusal, futility }: Ordering, language: Language): string | null {
  const say = playMessages[language];
  return refusal.value ? say.refused(refusal.value) : futility.value && say.futile[futility.value];
}
