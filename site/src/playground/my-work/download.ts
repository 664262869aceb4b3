import { noteDownload } from "../../ui/persistence.ts";
import { achievements } from "../../ui/progress.ts";
import { saveFile } from "../../ui/save-file.ts";
import { packBackup } from "../../work/backup.ts";
import { packWork } from "../../work/file.ts";
import type { Library } from "../../work/library.ts";
import type { Work } from "../../work/work.ts";

const saveJson = (name: string, json: string) => saveFile(name, new Blob([json], { type: "application/json" }));

export const saveStudy = (work: Work): void => saveJson("scrapline-study.json", `${JSON.stringify(packWork(work))}\n`);

/** Rejects, and writes no file, unless every work can be read. */
export async function saveBackup(library: Library): Promise<void> {
  saveJson("scrapline-works.json", packBackup(await library.backup(), achievements.peek()));
  noteDownload();
}
