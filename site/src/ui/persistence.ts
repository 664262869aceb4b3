import { signal } from "@preact/signals";
import { localTexts } from "./storage.ts";

/** Whether the browser has promised not to clear this site's storage. */
export const persistent = signal(false);

/** `persist` asks for that promise, and `persisted` only whether it has been given. */
export async function checkPersistence(how: "persist" | "persisted"): Promise<void> {
  persistent.value = (await navigator.storage?.[how]?.().catch(() => false)) ?? false;
}

const downloadKey = "scrapline.downloaded.v1";

/** When all the works were last downloaded, in any tab. */
export const lastDownload = (): number | null => Number(localTexts.get(downloadKey)) || null;

export const noteDownload = (): void => void localTexts.set(downloadKey, String(Date.now()));
