import { useSignal } from "@preact/signals";
import { randomSeed } from "../game/seed.ts";
import { myBot } from "../game/study.ts";
import { Dialog } from "../ui/controls.tsx";
import type { CodeWork } from "./code-work.ts";
import type { Match } from "./match-state.ts";
import { workshopWords } from "./words.ts";

/** Seats the bot in the playground, on a new map. Where other code is My bot, its user chooses which is to play. */
export function PlayLinks({ work, match }: { work: CodeWork; match: Match }) {
  const say = workshopWords.value.bot;
  const seed = useSignal(randomSeed());
  /** The link that waits for that choice. */
  const waiting = useSignal<string | null>(null);

  async function follow(event: MouseEvent, address: string): Promise<void> {
    if (event.button > 1) return;
    const inNewTab = event.button === 1 || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!inNewTab) event.preventDefault();
    if (await work.hasRival()) {
      if (!inNewTab) waiting.value = address;
      return;
    }
    work.makeMyBot();
    if (!inNewTab) location.assign(address);
  }

  function link(label: string, players: string) {
    const address = `./#seed=${seed}&layers=&players=${players}`;
    const onClick = (event: MouseEvent) => follow(event, address);
    return (
      <a href={address} onClick={onClick} onAuxClick={onClick}>
        {label}
      </a>
    );
  }

  function choose(own: boolean): void {
    if (own) work.makeMyBot();
    if (waiting.value) location.assign(waiting.value);
    waiting.value = null;
  }

  return (
    <>
      {link(say.play, `person,${myBot}`)}
      {link(say.watch, `${myBot},${match.level.value}`)}
      {waiting.value && (
        <Dialog title={say.rival.title} onClose={() => (waiting.value = null)}>
          <p>{say.rival.about}</p>
          <div class="buttons rivals">
            <button type="button" class="primary" onClick={() => choose(false)}>
              {say.rival.keep}
            </button>
            <button type="button" onClick={() => choose(true)}>
              {say.rival.replace}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
