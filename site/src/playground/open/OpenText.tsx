import { useRef } from "preact/hooks";
import type { Asking } from "../../engine/ask.ts";
import { Failure, FileButton } from "../../ui/controls.tsx";
import { studyText } from "../words.ts";
import type { Opener } from "./opener.ts";

interface Props {
  opener: Opener;
  opening: Pick<Asking<unknown, unknown>, "busy" | "fault">;
  onClose(): void;
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((length, { length: own }) => length + own + 1, 0);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * (line - 1)) / lines.length - box.clientHeight / 2;
}

/** One box for every form of game and position. */
export function OpenText({ opener, opening, onClose }: Props) {
  const say = studyText.value.open;
  const box = useRef<HTMLTextAreaElement>(null);

  async function openText(event: Event): Promise<void> {
    event.preventDefault();
    if (await opener.open(box.current?.value ?? "")) return onClose();
    const line = opening.fault.value?.line;
    if (line && box.current) selectLine(box.current, line);
  }

  return (
    <form class="open" onSubmit={openText}>
      <p class="facts">{say.about}</p>
      <textarea
        ref={box}
        class="code"
        required
        autofocus={matchMedia("(pointer: fine)").matches}
        rows={8}
        wrap="off"
        spellcheck={false}
        aria-label={say.box}
        placeholder={say.placeholder}
      />
      <Failure fault={opening.fault.value} />
      <div class="row">
        <FileButton label={say.file} onFile={async (file) => (await opener.open(file)) && onClose()} />
        <button type="submit" class="primary">
          {opening.busy.value ? say.reading : say.title}
        </button>
      </div>
      <p class="facts">{say.anywhere}</p>
    </form>
  );
}
