import type { Core } from "../../engine/core.ts";
import type { Level } from "../../engine/play.ts";
import { Dialog, Failure } from "../../ui/controls.tsx";
import type { Tab } from "../../work/tab.ts";
import { doorText, playText } from "../words.ts";
import { newMatch } from "./match.ts";

const opponents: readonly Level[] = ["nearest", "greedy", "best"];

export function Opponents({ core, tab, onClose }: { core: Core; tab: Tab; onClose(): void }) {
  const say = doorText.value.match;
  async function begin(level: Level): Promise<void> {
    if (await tab.begin(async () => ({ work: await newMatch(core, level) }))) onClose();
  }
  return (
    <Dialog title={say.choose} onClose={onClose}>
      <p class="facts">{say.seat("blue")}</p>
      <div class="opponents">
        {opponents.map((level) => (
          <button key={level} type="button" onClick={() => begin(level)}>
            <b>{playText.value.player[level]}</b>
          </button>
        ))}
      </div>
      <Failure fault={tab.opening.fault.value} />
    </Dialog>
  );
}
