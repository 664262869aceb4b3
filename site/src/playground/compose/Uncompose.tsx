import { uncomposed } from "../../board/composition.ts";
import type { View } from "../../board/view.ts";
import { composeText } from "../../share/words.ts";
import { type Editable, inView } from "../../work/work.ts";

/** Says why parts of a composed board are veiled or missing, and brings them back. */
export function Uncompose({ tab, view: { composition, hidden } }: { tab: Editable; view: View }) {
  const say = composeText.value;
  const { heading, caption, steps } = composition;
  const plain = { ...uncomposed, heading, caption, steps };
  const trimmed = JSON.stringify(plain) !== JSON.stringify(composition) || hidden.includes("spare");
  if (!trimmed && !steps) return null;
  const showAll = inView({ composition: plain, hidden: hidden.filter((part) => part !== "spare") });
  return (
    <p class="facts">
      {say.composed}{" "}
      {trimmed && (
        <button type="button" class="small" onClick={() => tab.change(showAll)}>
          {say.plain}
        </button>
      )}
    </p>
  );
}
