import { useLayoutEffect, useState } from "preact/hooks";
import { isTextBox } from "../../ui/keys.ts";
import "./open.css";
import { studyText } from "../words.ts";

/** Takes a paste or a drop anywhere on the page, but leaves text to the box that it is put in. */
export function DropZone({ take: open }: { take(data: DataTransfer): void }) {
  const [over, setOver] = useState(false);
  useLayoutEffect(() => {
    const stopper = new AbortController();
    const on = <K extends keyof DocumentEventMap>(type: K, handle: (event: DocumentEventMap[K]) => void) =>
      document.addEventListener(type, handle, { signal: stopper.signal });
    // Dragging the page's own words or logo about is not bringing anything.
    let ownDrag = false;

    function isOurs({ target }: Event, data: DataTransfer | null): data is DataTransfer {
      const has = (type: string) => data?.types.includes(type) ?? false;
      return has("Files") || (!isTextBox(target) && (has("text/plain") || has("text/uri-list")));
    }

    function take(event: Event, data: DataTransfer | null): void {
      if (!isOurs(event, data)) return;
      event.preventDefault();
      open(data);
    }

    on("paste", (event) => take(event, event.clipboardData));
    for (const type of ["dragstart", "dragend"] as const) {
      on(type, () => {
        ownDrag = type === "dragstart";
      });
    }
    on("dragover", (event) => {
      const ours = !ownDrag && isOurs(event, event.dataTransfer);
      if (ours) event.preventDefault();
      setOver(ours);
    });
    on("dragleave", (event) => event.relatedTarget === null && setOver(false));
    on("drop", (event) => {
      setOver(false);
      if (!ownDrag) take(event, event.dataTransfer);
    });
    return () => stopper.abort();
  }, [open]);
  return over ? <div class="drop-zone">{studyText.value.open.drop}</div> : null;
}
