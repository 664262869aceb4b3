import type { Signal } from "@preact/signals";
import { Board } from "../board/Board.tsx";
import type { Camera } from "../board/camera.ts";
import { arrowhead, centreOf, onTile, pair, square, toward } from "../board/geometry.ts";
import type { Painted } from "../board/layer.ts";
import { memo } from "../board/memo.ts";
import type { Scene, Target } from "../board/scene.ts";
import { sameXY, type XY } from "../game/position.ts";
import { Motion } from "../play/Motion.tsx";
import type { Language } from "../text/messages.ts";
import type { Editor } from "./editor.ts";
import type { Aim } from "./ordering.ts";

interface Props {
  editor: Editor;
  /** That of one of the editor's boards. */
  scene: Scene;
  language: Language;
  /** Where it notes what is pointed at, if not in the editor. */
  target?: Signal<Target | null>;
  camera?: Camera;
  whole?: boolean;
}

/** A board with an editor's tools on it. */
export function EditorBoard({ editor, target = editor.target, ...board }: Props) {
  return (
    <Board {...board} target={target} gestures={editor.gestures.value}>
      <ToolMarks editor={editor} palette={board.scene.palette} />
    </Board>
  );
}

/** The turn being acted out, robots that have been picked up, and the robot that is being given its points. */
const ToolMarks = memo(({ editor: { play, ordering, assigning, mode }, palette }: Painted<{ editor: Editor }>) => {
  const [turn, aim] = [play.arrival.value, ordering.aim.value];
  const chosen = mode.value === "assign" && assigning.chosen.value;
  const withinMs = play.running.value ? play.pace.value : Infinity;
  return (
    <g data-play>
      {turn && <Motion key={turn.before.turn} {...{ turn, palette, withinMs }} />}
      {aim && <Aiming {...aim} palette={palette} />}
      {chosen && <Ring at={chosen} palette={palette} />}
    </g>
  );
});

const Ring = ({ at, palette }: Painted<{ at: XY }>) => (
  <circle
    r="17"
    transform={onTile(at)}
    fill="none"
    stroke={palette.ink}
    stroke-width="1.6"
    stroke-dasharray="4 3"
    data-chosen={at.join()}
  />
);

function Aiming({ side, from, to, palette }: Painted<Aim>) {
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
