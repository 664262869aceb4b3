import { differingKeys } from "../../keys/view-keys.ts";
import { withPart } from "../../layers/switches.ts";
import { composeText } from "../../share/words.ts";
import type { View } from "../../view/view.ts";
import { type Editable, inView } from "../../work/work.ts";

/** Says why parts of a composed board are veiled or missing, and brings them back. */
export function Uncompose({ tab, view }: { tab: Editable; view: View }) {
  const say = composeText.value;
  const whole: View = { ...withPart(view, "spare", true), crop: null, routes: [], focus: [], way: [], spread: null };
  const trimmed = differingKeys(view, whole).length > 0;
  if (!trimmed && view.steps.length === 0) return null;
  return (
    <p class="facts">
      {say.composed}{" "}
      {trimmed && (
        <button type="button" class="small" onClick={() => tab.change(inView(whole))}>
          {say.plain}
        </button>
      )}
    </p>
  );
}
