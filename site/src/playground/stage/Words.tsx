import { useComputed } from "@preact/signals";
import { Caption } from "../../board/Caption.tsx";
import { Legend, legendOf } from "../../board/Legend.tsx";
import type { Editor } from "../../tools/editor.ts";
import { Fold } from "../../ui/controls.tsx";
import { language, text } from "../../ui/preferences.ts";
import { compact } from "../layout.ts";

/** The explanation of what is pointed at, and the legend. A `roomy` page shows the legend's first entries unfolded. */
export function Words({ editor, roomy }: { editor: Editor; roomy: boolean }) {
  return (
    <div class="words">
      <Explanation {...editor} />
      {!compact.value && (
        <div class="key">
          {roomy && <LiveLegend scene={editor.scene} most={5} />}
          <Fold title={text.value.legend}>{() => <LiveLegend scene={editor.scene} />}</Fold>
        </div>
      )}
    </div>
  );
}

function Explanation({ scene, target }: Pick<Editor, "scene" | "target">) {
  return scene.value && <Caption scene={scene.value} target={target.value} language={language.value} tabIndex={0} />;
}

export function LiveLegend({ scene, most }: Pick<Editor, "scene"> & { most?: number }) {
  // Every edit is followed by its analysis, so the legend can wait for that.
  const settled =
    useComputed(() => (scene.value?.stale && scene.value.findings ? null : scene.value)).value ?? scene.peek();
  return settled && <Legend entries={legendOf(settled, language.value).slice(0, most)} language={language.value} />;
}
