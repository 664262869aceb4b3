import { useComputed } from "@preact/signals";
import { levels } from "../engine/play.ts";
import { type Side, sides } from "../game/position.ts";
import type { Player } from "../play/play.ts";
import { Select } from "../ui/controls.tsx";
import { IconButton } from "../ui/Glyph.tsx";
import { text } from "../ui/preferences.ts";
import type { Playground } from "./state.ts";
import { playText, studyText } from "./words.ts";

const players: readonly Player[] = ["person", ...levels];

/** Who plays each side, and each side's line for the turn on show. */
export function Players({ playground }: { playground: Playground }) {
  return (
    <section class="card players" aria-label={studyText.value.orders.title}>
      {sides.map((side) => (
        <Seat key={side} playground={playground} side={side} />
      ))}
    </section>
  );
}

function Seat({ playground, side }: { playground: Playground; side: Side }) {
  const { desk, play } = playground;
  const name = desk.names.value[side];
  return (
    <div class="seat" data-side={side}>
      <div class="row">
        <h2 title={name}>
          <b class={side}>{text.value.side[side]}</b> <bdi>{name}</bdi>
        </h2>
        <Select
          label={studyText.value.orders.player(side)}
          options={players}
          value={desk.players.value[side]}
          onChange={(player) => desk.seat({ [side]: player })}
          show={(player) => playText.value.player[player]}
        />
      </div>
      {play.isPerson(side) && <CommandBox playground={playground} side={side} />}
      <Consequences playground={playground} side={side} />
    </div>
  );
}

function CommandBox({ playground: { play, hand }, side }: { playground: Playground; side: Side }) {
  const say = studyText.value.orders;
  function playOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    void hand.playTurn();
  }
  return (
    <textarea
      class="code"
      rows={2}
      spellcheck={false}
      autocapitalize="characters"
      autocomplete="off"
      aria-label={say.commands(side)}
      placeholder={say.example}
      disabled={play.frame.value.outcome !== undefined}
      value={play.commands.value[side]}
      // The referee reads one line, so a pasted list becomes one.
      onInput={(event) => play.setCommands(side, event.currentTarget.value.replace(/;?\s*\n\s*/g, ";"), true)}
      onKeyDown={playOnEnter}
    />
  );
}

function Consequences({ playground: { play, toldTurn }, side }: { playground: Playground; side: Side }) {
  const [say, { orders }] = [playText.value, studyText.value];
  const { frame, next, preview } = toldTurn.value;
  const { position, outcome } = frame;
  const had = position.matter[side];
  const message = next?.messages?.[side];
  const own = <T extends { side: Side }>(all: readonly T[] = []) => all.filter((one) => one.side === side);
  const bad = own(preview?.bad).map(say.bad);
  // While the game runs, remarks would come and go too fast to read, and shake the panels below.
  const silent = useComputed(() => play.commands.value[side] === "").value;
  const calm = !play.running.value;
  const remarks = bad.length > 0 ? bad : own(preview?.skipped).map(say.skipped);
  return (
    <>
      <div class="row">
        <span class="facts grow">{say.matterLeft(preview?.left[side].matter ?? had, had)}</span>
        {play.isPerson(side) && (
          <>
            <button
              type="button"
              class="small"
              aria-label={orders.suggest(side)}
              aria-disabled={play.thinking.value || outcome !== undefined}
              onClick={() => play.suggest(side)}
            >
              {say.suggest}
            </button>
            <IconButton
              glyph="erase"
              label={orders.clear(side)}
              idle={silent}
              onClick={() => play.commands.value[side] && play.setCommands(side, "")}
            />
          </>
        )}
      </div>
      {calm && message && <p class="facts remarks">{orders.says(message)}</p>}
      {calm && remarks.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, which a keyboard must be able to do
        <ul class="error remarks" tabIndex={0}>
          {remarks.map((remark, index) => (
            <li key={index}>{remark}</li>
          ))}
        </ul>
      )}
    </>
  );
}
