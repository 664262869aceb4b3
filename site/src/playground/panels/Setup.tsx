import { limits, sides } from "../../game/position.ts";
import { methodAddress } from "../../text/site.ts";
import type { DrawingTools } from "../../tools/drawing.ts";
import { Fold, NumberField } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { SizeFields } from "../../ui/SizeFields.tsx";
import { studyText } from "../words.ts";

export function SetupPanel({ drawing }: { drawing: DrawingTools }) {
  const say = text.value;
  const position = drawing.settled.value;
  return (
    <>
      <h2>{say.setup.title}</h2>
      <div class="setup">
        <SizeFields size={position} onChange={drawing.resize} />
        {sides.map((side) => (
          <NumberField
            key={side}
            label={say.setup.matter(side)}
            value={position.matter[side]}
            about={position}
            min={0}
            max={limits.matter}
            onChange={(amount) => drawing.edit((now) => ({ ...now, matter: { ...now.matter, [side]: amount } }))}
          />
        ))}
      </div>
      <Fold title={say.keys.title}>{() => <Keys />}</Fold>
      <a class="credit" href={methodAddress}>
        {say.page.credit}
      </a>
    </>
  );
}

function Keys() {
  const say = text.value.keys;
  const keys = {
    "← ↑ ↓ →": say.walk,
    Enter: say.use,
    "Shift + →": say.drag,
    Esc: say.cancel,
    "1 – 7": say.tool,
    X: say.side,
    "Ctrl/⌘ + Z": say.undo,
    "← →": studyText.value.timeline.keys.step,
    N: studyText.value.review.nextKey,
    Space: studyText.value.timeline.keys.run,
  };
  return (
    <dl class="keys">
      {Object.entries(keys).map(([key, effect]) => (
        <div key={key} class="row">
          <dt>{effect}</dt>
          <dd>
            <kbd>{key}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
