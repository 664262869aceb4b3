import type { Editor } from "../../tools/editor.ts";
import { SideChoice } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { type Editable, inView } from "../../work/work.ts";

export function ViewFrom({ tab, editor }: { tab: Editable; editor: Editor }) {
  const label = text.value.summary.viewFrom;
  return (
    <div class="row facts">
      <span aria-hidden="true">{label}</span>
      <SideChoice label={label} value={editor.view.value.side} onChange={(side) => tab.change(inView({ side }))} />
    </div>
  );
}
