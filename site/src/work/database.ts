import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";
import { failingAs } from "../engine/fault.ts";

type Transaction<Schema, Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreNames<Schema>[], Mode>;

/** An IndexedDB database that is opened when it is needed, and again whenever its connection has been lost. */
export function createDatabase<Schema extends DBSchema>(name: string, upgrade: (db: IDBPDatabase<Schema>) => void) {
  const running = new Set<Pick<IDBTransaction, "abort">>();
  let connection: Promise<IDBPDatabase<Schema>> | undefined;
  let interruptions = 0;

  function disconnect(): void {
    connection?.then((db) => db.close()).catch(() => {});
    connection = undefined;
  }

  async function attempt<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    use: (transaction: Transaction<Schema, Mode>) => Promise<Result>,
  ): Promise<Result> {
    // A connection that stayed open would block a later release's upgrade.
    connection ??= openDB<Schema>(name, 1, { upgrade, blocking: disconnect });
    const used = connection;
    try {
      const db = await used;
      const transaction = db.transaction([...db.objectStoreNames], mode);
      running.add(transaction);
      // A failed request rejects too, and is what the caller hears of.
      void transaction.done.catch(() => {}).then(() => running.delete(transaction));
      return await use(transaction);
    } catch (error) {
      if (connection === used) disconnect();
      throw error;
    }
  }

  return {
    /** iOS drops a connection without a word, so what fails is tried once more on a new one. Rejects with a Fault. */
    transact<Mode extends IDBTransactionMode, Result>(
      mode: Mode,
      use: (transaction: Transaction<Schema, Mode>) => Promise<Result>,
    ): Promise<Result> {
      const before = interruptions;
      const again = (error: unknown) => (interruptions === before ? attempt(mode, use) : Promise.reject(error));
      return failingAs("storage", () => attempt(mode, use).catch(again));
    },

    /** Fails whatever is under way. WebKit lets a page that is frozen for Back hold up every other page's requests. */
    interrupt(): void {
      interruptions++;
      for (const transaction of running) {
        try {
          transaction.abort();
        } catch {
          // It is ending already.
        }
      }
    },
  };
}
