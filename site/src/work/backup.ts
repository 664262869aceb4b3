import { Fault } from "../engine/fault.ts";
import { type Fields, fieldsOf } from "../game/packed.ts";
import { checkVersion, listIn, packWork, studyDamaged, unpackWork } from "./file.ts";
import type { Achievements } from "./progress.ts";
import type { Version } from "./store.ts";

// Works outside their store: in the file that My work downloads, and in the note that a closing tab leaves.

export const backupKey = "scraplineWorks";

/** More would not fit in memory, however small the file. */
const mostPositions = 500_000;

export function checkPositionCount(count: number): void {
  if (count <= mostPositions) return;
  const message = `the study has more than the limit of ${mostPositions} positions`;
  throw new Fault({ code: "studyLimit", message, args: { limit: String(mostPositions) } });
}

const timeIn = (value: unknown) => (typeof value === "number" ? value : undefined);

export const packVersion = ({ work, ...rest }: Version): Fields => ({ ...rest, ...packWork(work), mode: work.mode });

export function unpackVersion(fields: Fields): Version {
  const { id, revision, edited, named } = fields;
  if (typeof id !== "string" || typeof revision !== "string") throw studyDamaged();
  return { id, revision, edited: timeIn(edited), named: timeIn(named), work: unpackWork(fields) };
}

export const packBackup = (versions: readonly Version[], progress?: Achievements): string =>
  `${JSON.stringify({ [backupKey]: 1, works: versions.map(packVersion), progress })}\n`;

/** Throws a Fault unless every work in it can be read. */
export function unpackBackup(file: unknown): Version[] {
  const { [backupKey]: version, works } = fieldsOf(file);
  checkVersion(version);
  if (!Array.isArray(works)) throw studyDamaged();
  const lines = listIn(works).flatMap((work) => listIn(work.lines));
  checkPositionCount(lines.reduce((sum, { frames }) => sum + (Array.isArray(frames) ? frames.length : 0), 0));
  return listIn(works).map((fields) => ({ ...unpackVersion(fields), edited: Number(fields.edited) || Date.now() }));
}
