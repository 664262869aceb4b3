import { sameCommands } from "../../game/commands.ts";
import { type Side, sides } from "../../game/position.ts";
import { isBot, myBot, needsStandIn, nextFrameOf, type Player, type Study, withPlayer } from "../../game/study.ts";
import type { Play } from "../../play/play.ts";
import type { Editor } from "../../tools/editor.ts";
import { Select } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { isComposing } from "../../ui/keys.ts";
import { text } from "../../ui/preferences.ts";
import { players } from "../../work/file.ts";
import type { Editable } from "../../work/work.ts";
import { playText, studyText } from "../words.ts";

interface Props {
  tab: Editable;
  editor: Editor;
}

/** Who plays each side, and each side's line for the turn on show. */
export function Seats(props: Props) {
  return (
    <>
      {sides.map((side) => (
        <Seat key={side} {...props} side={side} />
      ))}
    </>
  );
}

/** What a side will do that its box does not show. */
function expectation(study: Study, side: Side, line: string): string | false {
  const [say, player, next] = [studyText.value.orders, study.players[side], nextFrameOf(study)];
  if (needsStandIn(study, side)) return say.standIn;
  if (isBot(player)) return line !== "" && next?.bots?.[side] !== player && say.notItsOwn;
  return line === "" && say.waits(side);
}

function Seat({ tab, editor: { play, live }, side }: Props & { side: Side }) {
  const [say, { orders }] = [playText.value, studyText.value];
  const [study, { position, outcome }, line] = [play.study.value, play.frame.value, play.commands.value[side]];
  const [player, next, turn] = [study.players[side], nextFrameOf(study), live.turn.answer.value];
  const message = sameCommands(line, next?.commands?.[side] ?? "") && next?.messages?.[side];
  const skipped = turn?.skipped.filter((skip) => skip.side === side) ?? [];
  const note = !outcome && expectation(study, side, line);
  const isOffered = (each: Player) => (each === "recorded" ? play.frames.value.length > 1 : true);
  const had = position.matter[side];
  return (
    <section class="seat" data-side={side}>
      <h2>
        <b class={side}>{text.value.side[side]}</b> <bdi>{study.names[side]}</bdi>
      </h2>
      <div class="row">
        <Select
          label={orders.player(side)}
          options={players.filter((each) => each === player || isOffered(each))}
          value={player}
          onChange={(chosen) =>
            tab.change((work) => ({ ...work, mode: "play", study: withPlayer(work.study, side, chosen) }))
          }
          show={(each) => say.player[each] ?? each}
        />
        {player === myBot && <a href="workshop.html#step=bot">{say.editMyBot}</a>}
        {!isBot(player) && (
          <span class="row">
            <button
              type="button"
              class="small"
              aria-label={orders.suggest(side)}
              aria-disabled={play.thinking.value || outcome !== undefined}
              onClick={() => play.suggest([side])}
            >
              {say.suggest}
            </button>
            <IconButton
              glyph="erase"
              label={orders.clear(side)}
              idle={outcome !== undefined}
              onClick={() => outcome || play.setCommands(side, "")}
            />
          </span>
        )}
      </div>
      {!isBot(player) && <CommandBox play={play} side={side} />}
      <div class="remark facts">
        <p>{say.matterLeft(turn?.left[side].matter ?? had, had)}</p>
        {/* While the game runs, remarks would come and go too fast to read, and shake the panel. */}
        {!play.running.value && (
          <>
            {note && <p>{note}</p>}
            {message && <p>{orders.says(message)}</p>}
            {skipped.length > 0 && (
              <details>
                <summary>{orders.skipped(skipped.length)}</summary>
                <ul>
                  {skipped.map((skip, index) => (
                    <li key={index}>{say.skipped(skip)}</li>
                  ))}
                </ul>
              </details>
            )}
          </>
        )}
      </div>
    </section>
  );
}

function CommandBox({ play, side }: { play: Play; side: Side }) {
  const say = studyText.value.orders;
  function playOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    if (!event.repeat) play.playTurn();
  }
  return (
    <textarea
      class="code"
      rows={4}
      spellcheck={false}
      autocapitalize="characters"
      autocomplete="off"
      aria-label={say.commands(side)}
      placeholder={say.example}
      disabled={play.frame.value.outcome !== undefined}
      value={play.commands.value[side]}
      // The referee reads one line, so a pasted list becomes one.
      onInput={(event) =>
        play.setCommands(side, event.currentTarget.value.replace(/;?\s*\n\s*/g, ";"), `orders ${side}`)
      }
      onKeyDown={playOnEnter}
    />
  );
}
