import { ladder } from "../../engine/bridge.ts";
import type { Core } from "../../engine/core.ts";
import type { Level } from "../../engine/play.ts";
import { Dialog, Failure } from "../../ui/controls.tsx";
import { achievements } from "../../ui/progress.ts";
import type { Tab } from "../../work/tab.ts";
import { doorText, playText } from "../words.ts";
import { newMatch } from "./match.ts";

export function Opponents({ core, tab, onClose }: { core: Core; tab: Tab; onClose(): void }) {
  const say = doorText.value.match;
  const beaten = achievements.value.level;
  const next = Math.min(beaten, ladder.length - 1);
  async function begin(level: Level): Promise<void> {
    if (await tab.begin(async () => ({ work: await newMatch(core, level) }))) onClose();
  }
  return (
    <Dialog title={say.choose} onClose={onClose}>
      <p class="facts">{say.seat("blue")}</p>
      <div class="opponents">
        {ladder.map((level, index) => (
          <button
            key={level}
            type="button"
            class={index === next ? "primary" : undefined}
            autofocus={index === next}
            onClick={() => begin(level)}
          >
            <b>{playText.value.player[level]}</b>
            <span class="rung">{index < beaten ? `✓ ${say.beaten}` : say.rungs[index]}</span>
          </button>
        ))}
      </div>
      <Failure fault={tab.opening.fault.value} />
    </Dialog>
  );
}
