import { arrowhead, centreOf, pair, square, toward } from "../board/geometry.ts";
import type { Palette } from "../board/palette.ts";
import { sameXY } from "../game/position.ts";
import { Motion } from "../play/Motion.tsx";
import type { Play } from "../play/play.ts";
import type { Aim, Ordering } from "./ordering.ts";

interface Props {
  play: Play;
  ordering: Ordering;
  palette: Palette;
}

/** What moves over a Drawing during play: the turn being acted out, and robots that have been picked up. */
export function PlayLayer({ play, ordering, palette }: Props) {
  const [turn, aim] = [play.arrival.value, ordering.aim.value];
  const withinMs = play.running.value ? play.pace.value : Infinity;
  return (
    <g data-play>
      {turn && <Motion key={turn.before.turn} {...{ turn, palette, withinMs }} />}
      {aim && <Aiming {...aim} palette={palette} />}
    </g>
  );
}

function Aiming({ side, from, to, palette }: Aim & { palette: Palette }) {
  const [start, tip] = [centreOf(from), centreOf(to)];
  const colour = palette[side].text;
  return (
    <g stroke={colour} stroke-width="2.6" pointer-events="none" data-aim={from.join()}>
      <path d={square(from, 1, 6)} fill="none" />
      {!sameXY(from, to) && (
        <path
          d={`M${pair(toward(start, tip, 13))}L${pair(toward(tip, start, 6))}${arrowhead(start, tip, 9)}`}
          fill={colour}
        />
      )}
    </g>
  );
}
