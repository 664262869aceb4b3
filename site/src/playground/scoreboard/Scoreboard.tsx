import { type Position, type Side, sides } from "../../game/position.ts";
import { isBot, type Study } from "../../game/study.ts";
import type { Play } from "../../play/play.ts";
import { TurnName } from "../../play/Transport.tsx";
import { language, text } from "../../ui/preferences.ts";
import { ownSeat } from "../match/match.ts";
import { Glossed } from "../start/Glossed.tsx";
import { doorText, playText } from "../words.ts";
import "./scoreboard.css";

const lastTurn = 200;
/** A clock is shown once it has no more than this left. */
const pressingTurns = 15;

function clockOf({ turn, countdown }: Position): string | null {
  const [say, left] = [doorText.value.scoreboard, lastTurn + 1 - turn];
  if (Math.min(left, countdown) > pressingTurns) return null;
  return left <= countdown ? say.lastTurns(left) : say.countdown(countdown);
}

/** Each side's figures stand over the half of the board on which it began. */
function leftToRight({ tiles, width }: Position): Side[] {
  const columnOf = (side: Side) => tiles.findIndex(({ owner }) => owner === side) % width;
  return sides.toSorted((a, b) => columnOf(a) - columnOf(b));
}

function labelOf(study: Study, side: Side): string {
  if (ownSeat(study) === side) return doorText.value.scoreboard.you;
  const player = study.players[side];
  return (isBot(player) ? playText.value.player[player] : study.names[side]) || text.value.side[side];
}

/** What each side has on the turn on show. These are counts: no forecast stands here. */
export function Scoreboard({ play }: { play: Play }) {
  const say = doorText.value.scoreboard;
  const { position, outcome } = play.frame.value;
  return (
    <section class="scoreboard" aria-label={say.title}>
      {leftToRight(play.frames.value[0].position).map((side, place) => {
        const owned = position.tiles.filter(({ owner }) => owner === side);
        const robots = owned.reduce((sum, tile) => sum + tile.robots, 0);
        return (
          <div key={side} class={`standing ${place === 0 ? "left" : "right"}`} data-side={side}>
            <b class={`name ${side}`}>
              <span class="unseen">{text.value.side[side]} </span>
              <bdi>{labelOf(play.study.value, side)}</bdi>
            </b>
            <p class="holdings">
              <span class="tiles">
                <b>{owned.length}</b> {say.tiles(owned.length)}
              </span>
              <span>
                <b>{robots}</b> {say.robots(robots)}
              </span>
              <span>
                <b data-matter={position.matter[side]} data-side={side}>
                  {position.matter[side]}
                </b>{" "}
                {place === 0 ? <Glossed>{say.matter}</Glossed> : say.matter}
              </span>
            </p>
          </div>
        );
      })}
      <p class="clock">
        <TurnName play={play} language={language.value} />
        {!outcome && clockOf(position) && <small>{clockOf(position)}</small>}
      </p>
    </section>
  );
}
