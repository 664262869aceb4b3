import { useRef } from "preact/hooks";
import type { ShareMessages } from "../text/share.en.ts";
import { copy, useCopied } from "./clipboard.ts";
import { shareText } from "./words.ts";

interface Props {
  form: keyof ShareMessages["form"];
  /** Empty until it has been written. */
  content: string;
  rows?: number;
  primary?: boolean;
}

/** A text, with what it is for and a button that copies it. */
export function Copyable({ form, content, rows = 3, primary }: Props) {
  const say = shareText.value;
  const box = useRef<HTMLTextAreaElement>(null);
  const copied = useCopied(form + content);

  async function copyText(): Promise<void> {
    if (!(await copy(form + content, () => navigator.clipboard.writeText(content)))) box.current?.select();
  }

  return (
    <section class="copyable" aria-label={say.form[form]}>
      <div class="row">
        <div class="grow">
          <h3>{say.form[form]}</h3>
          <p class="facts" role="status">
            {copied === null ? say.about[form] : <b>{copied ? say.copied : say.copyByHand}</b>}
          </p>
        </div>
        <button type="button" class={primary ? "primary" : undefined} disabled={!content} onClick={copyText}>
          {say.copy}
        </button>
      </div>
      <textarea
        ref={box}
        readOnly
        wrap={form === "board" ? "off" : "soft"}
        rows={rows}
        aria-label={say.form[form]}
        value={content}
      />
    </section>
  );
}
