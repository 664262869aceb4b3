import { computed, signal } from "@preact/signals";
import { type Achievements, mergedAchievements, unpackAchievements } from "../work/progress.ts";
import { localTexts } from "./storage.ts";

const key = "scrapline.progress.v1";

function stored(): Achievements {
  try {
    return unpackAchievements(JSON.parse(localTexts.get(key) ?? "{}"));
  } catch {
    return unpackAchievements({});
  }
}

const known = signal(stored());
for (const type of ["storage", "pageshow"]) {
  addEventListener(type, () => {
    known.value = mergedAchievements(known.value, stored());
  });
}

/** This browser's progress. */
export const achievements = computed(() => known.value);

/** What another tab has added meanwhile is kept. */
export function achieve(more: Partial<Achievements>): void {
  known.value = mergedAchievements(mergedAchievements(known.peek(), stored()), more);
  localTexts.set(key, JSON.stringify(known.peek()));
}
