import type { WebStorage } from "../work/leftovers.ts";

/** Storage can be blocked, in which case even naming it throws, or full. */
function textsIn(store: "localStorage" | "sessionStorage"): WebStorage {
  function attempt<T>(use: (storage: Storage) => T, otherwise: T): T {
    try {
      return use(window[store]);
    } catch {
      return otherwise;
    }
  }
  return {
    keys: () => attempt(Object.keys, []),
    get: (key) => attempt((storage) => storage.getItem(key), null),
    set: (key, text) => attempt((storage) => storage.setItem(key, text) === undefined, false),
    remove: (key) => attempt((storage) => storage.removeItem(key), undefined),
  };
}

export const localTexts = textsIn("localStorage");
export const sessionTexts = textsIn("sessionStorage");
