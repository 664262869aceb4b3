import type { Job } from "../../engine/ask.ts";
import type { Diagnosis, GameReview, NamedGame } from "../../engine/bridge.ts";
import { asFault, breakdownOf, type Problem } from "../../engine/fault.ts";
import type { Caller } from "../../engine/play.ts";
import { isGame, lineOf } from "../../game/study.ts";
import { reviewLine } from "../../play/review.ts";
import { readWork } from "../../work/read.ts";
import type { Work } from "../../work/work.ts";

export interface Reviewed {
  readonly work: Work;
  readonly review: GameReview;
}

type ReviewedFile = Reviewed & { readonly file: string };

export interface Diagnosed {
  readonly players: readonly Diagnosis[];
  readonly games: readonly ReviewedFile[];
  /** A file with no problem holds no game. */
  readonly unread: readonly { readonly file: string; readonly problem?: Problem }[];
}

function named({ file, work: { study }, review }: ReviewedFile): NamedGame {
  const { result, lostOn, cause, contact } = review;
  return { file, names: [study.names.blue, study.names.red], result, lostOn, cause, contact };
}

/** Reviews each file's game, and reports after each why every player has lost so far. */
export async function diagnose(core: Caller, files: readonly File[], job: Job<Diagnosed>): Promise<Diagnosed> {
  let soFar: Diagnosed = { players: [], games: [], unread: [] };
  for (const [index, source] of files.entries()) {
    const file = source.name;
    const work = await readWork(core, source).then(
      ({ work }) => work,
      (error: unknown) => asFault("crash", error),
    );
    if (work instanceof Error && breakdownOf(work)) throw work;
    if (work instanceof Error || !isGame(work.study)) {
      soFar = { ...soFar, unread: [...soFar.unread, { file, problem: work instanceof Error ? work : undefined }] };
      continue;
    }
    const report = (share: number) => job.report((index + share) / files.length, soFar);
    const { review } = await reviewLine(core, lineOf(work.study).frames, { stopped: job.stopped, report });
    const games = [...soFar.games, { file, work, review }];
    soFar = { ...soFar, games, players: await core.call("diagnose", { games: games.map(named) }) };
    report(1);
  }
  return soFar;
}
