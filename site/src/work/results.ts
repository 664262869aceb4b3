import type { DBSchema } from "idb";
import { createDatabase } from "./database.ts";

/** A result is kept as it is in memory, so one whose shape changes needs a new name here. */
export type ResultKind = "match" | "comparison" | "reviews";

interface Schema extends DBSchema {
  results: { key: [work: string, kind: ResultKind]; value: { at: number; result: unknown }; indexes: { at: number } };
}

export const mostResults = 100;

export type Results = ReturnType<typeof createResults>;

/** The latest outcomes of long runs, each under its work's id. They can be had again, so they are no part of a work. */
export function createResults(name = "scrapline-results") {
  const { transact, interrupt } = createDatabase<Schema>(name, (db) => {
    db.createObjectStore("results").createIndex("at", "at");
  });
  return {
    interrupt,

    get: (work: string, kind: ResultKind): Promise<unknown> =>
      transact("readonly", async (transaction) => (await transaction.objectStore("results").get([work, kind]))?.result),

    /** Null removes it. */
    set: (work: string, kind: ResultKind, result: unknown): Promise<void> =>
      transact("readwrite", async (transaction) => {
        const results = transaction.objectStore("results");
        await (result === null ? results.delete([work, kind]) : results.put({ at: Date.now(), result }, [work, kind]));
        const expired = (await results.index("at").getAllKeys()).slice(0, -mostResults);
        await Promise.all([...expired.map((key) => results.delete(key)), transaction.done]);
      }),
  };
}
