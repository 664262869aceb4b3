import { useLayoutEffect } from "preact/hooks";
import { checkPersistence, persistent } from "../../ui/persistence.ts";
import { language } from "../../ui/preferences.ts";
import { studyText } from "../words.ts";

export const wordTime = (time: number): string =>
  new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });

/** While the browser may clear its storage, says so, and how old the last copy is. */
export function Keeping({ downloaded }: { downloaded: number | null }) {
  const say = studyText.value.works;
  useLayoutEffect(() => void checkPersistence("persisted"), []);
  if (persistent.value) return null;
  return (
    <p class="facts keeping">
      {say.mayBeCleared} {!matchMedia("(display-mode: standalone)").matches && say.install}{" "}
      <b>{downloaded ? say.downloaded(wordTime(downloaded)) : say.neverDownloaded}</b>
    </p>
  );
}
