import { computed } from "@preact/signals";
import { playMessages } from "../text/play.ts";
import { workshopEn } from "../text/workshop.en.ts";
import { workshopJa } from "../text/workshop.ja.ts";
import { language, text } from "../ui/preferences.ts";
import type { Flaw } from "./trial.ts";

export const workshopWords = computed(() => ({ en: workshopEn, ja: workshopJa })[language.value]);

function whatOf(flaw: Flaw): string {
  const [say, play] = [workshopWords.value.flaw, playMessages[language.value]];
  switch (flaw.kind) {
    case "distance":
      return say.distance(flaw.side, flaw.yours, flaw.right);
    case "grass":
    case "lead":
    case "deadline":
      return say[flaw.kind](flaw.yours, flaw.right);
    case "beaten":
      return say.beaten(flaw.score, flaw.best);
    case "miss":
      return text.value.misses[flaw.miss.reason](flaw.miss, text.value.side.red);
    case "skipped":
      return play.skipped(flaw.skip);
    case "bad":
      return play.bad(flaw.bad);
    default:
      return say[flaw.kind];
  }
}

export const wordFlaw = (flaw: Flaw): string =>
  flaw.at ? workshopWords.value.flaw.on(flaw.at, whatOf(flaw)) : whatOf(flaw);
