import { computed, signal } from "@preact/signals";
import { createTask, type Job } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import type { Level } from "../engine/play.ts";
import { bySide } from "../game/game.ts";
import { studyOf } from "../game/study.ts";
import { withOrdersAlone } from "../layers/plans.ts";
import {
  type MatchGame,
  matchLength,
  type PackedGame,
  packGame,
  playGame,
  seatOf,
  unpackGame,
  withForfeit,
} from "../mybot/match.ts";
import type { BotFile } from "../mybot/sources.ts";
import { wordTrouble } from "../mybot/words.ts";
import { createSandbox } from "../sandbox/sandbox.ts";
import { playMessages } from "../text/play.ts";
import { keepResult } from "../ui/keep-result.ts";
import { language } from "../ui/preferences.ts";
import { achieve, achievements } from "../ui/progress.ts";
import { defaultView } from "../view/view.ts";
import { workOf } from "../work/work.ts";
import type { CodeWork } from "./code-work.ts";
import { levelAfter, rungWon } from "./ladder.ts";

/** A match that has been played, as it is stored. */
interface Kept {
  readonly source: string;
  readonly level: Level;
  readonly games: readonly PackedGame[];
}

type Pairing = Kept | (Omit<Kept, "games"> & { readonly file: BotFile });

export type Match = ReturnType<typeof createMatch>;

/** My bot's match against a level. It goes on while its user edits, with the code that it began with. */
export function createMatch(core: Core, { library, tab }: CodeWork) {
  const sandbox = createSandbox();
  const current = signal<MatchGame | null>(null);

  const task = createTask(async (pairing: Pairing, job: Job<readonly MatchGame[]>) => {
    if ("games" in pairing) return pairing.games.map(unpackGame);
    const games: MatchGame[] = [];
    current.value = null;
    while (games.length < matchLength) {
      const game = await playGame(core, sandbox, { ...pairing, ...seatOf(games.length) }, (soFar) => {
        job.stopped.throwIfAborted();
        current.value = soFar;
      });
      job.report(games.push(game) / matchLength, [...games]);
    }
    achieve({ botLevel: rungWon(pairing.level, games) });
    return games;
  });

  const level = signal(levelAfter(achievements.peek().botLevel));
  const result = computed((): Kept | null => {
    const [asked, games] = [task.question.value, task.answer.value];
    return asked && games && { source: asked.source, level: asked.level, games: games.map(packGame) };
  });
  keepResult("match", tab.shown, result, (kept) => {
    if (kept && task.question.peek()) return;
    if (kept) level.value = kept.level;
    void task.ask(kept);
  });

  return {
    task,
    level,
    /** The game that is being played. */
    playing: computed(() => (task.busy.value ? current.value : null)),

    /** Opens a game in the playground, in a tab of its own so that the match stays. */
    async review(played: MatchGame): Promise<void> {
      const { side, seed, trouble } = played;
      const frames = await withForfeit(core, played, trouble ? wordTrouble(trouble, language.peek()) : "");
      const { player } = playMessages[language.peek()];
      const names = bySide((each) => player[each === side ? "mine" : (task.question.peek()?.level ?? "")] ?? "");
      const view = { ...withOrdersAlone(defaultView), side };
      const game = library.begin({ ...workOf(studyOf({ frames, names }), view), seed: String(seed) });
      await game.save();
      // If the store has refused it, this leaves it where the new tab looks.
      library.leave();
      open(`./#work=${game.version.peek().id}`, "_blank", "noopener");
    },
  };
}
