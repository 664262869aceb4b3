import { placeOf } from "../engine/analysis.ts";
import { onBoard, sameXY, type XY } from "../game/position.ts";
import { centreOf, onTile, pair, toward } from "./geometry.ts";
import { Badge } from "./marks.tsx";
import type { Palette } from "./palette.ts";
import type { Overlay } from "./scene.ts";

// What a drawing adds when the user has had a hand in the assignment.

export const MissMark = ({ palette }: { palette: Palette }) => (
  <>
    <circle r="6.5" fill={palette.alarm} stroke={palette.paper} />
    <path d="M-2.6-2.6l5.2 5.2m0-5.2l-5.2 5.2" stroke={palette.onSolid} stroke-width="1.8" stroke-linecap="round" />
  </>
);

/** A cross on each tile that was asked for in vain, tied to its robot unless a route already goes there. */
export function Misses({ position, findings: { analysis }, palette }: Overlay) {
  const walked = (at: XY, from: XY) =>
    analysis.routes.some(({ path }) => [at, from].every((end) => path.some((tile) => sameXY(tile, end))));
  return (
    <g pointer-events="none">
      {analysis.missed.map((miss, index) => {
        const at = placeOf(miss);
        if (!onBoard(position, at)) return null;
        const [from, to] = [centreOf(miss.from), centreOf(at)];
        const tied =
          miss.route >= 0 && onBoard(position, miss.from) && !sameXY(miss.from, at) && !walked(at, miss.from);
        return (
          <g key={index} data-missed={miss.reason} data-at={at.join()}>
            {tied && (
              <path
                d={`M${pair(toward(from, to, 12))}L${pair(toward(to, from, 12))}`}
                stroke={palette.alarm}
                stroke-width="1.6"
                stroke-dasharray="4 3"
              />
            )}
            <g transform={`${onTile(at)} translate(12 12)`}>
              <MissMark palette={palette} />
            </g>
          </g>
        );
      })}
    </g>
  );
}

/** The points that are numbered: all of them while `nearest` is being stepped through, or else those put first. */
export function queueOf({ findings: { analysis, settings } }: Overlay): readonly XY[] {
  if (settings.served !== undefined) return analysis.queue;
  return analysis.queue.filter((at) => settings.order?.split(" ").includes(at.join()));
}

/** Each point's place in the order of `nearest`. Those that it has not come to yet are faint. */
export function Queue(overlay: Overlay) {
  const { findings, palette } = overlay;
  return (
    <g pointer-events="none">
      {queueOf(overlay).map((at, index) => (
        <g
          key={at.join()}
          transform={`${onTile(at)} translate(-12 12)`}
          opacity={index < (findings.settings.served ?? Infinity) ? undefined : 0.4}
          data-queue={index + 1}
        >
          <Badge text={index + 1} fill={palette.ink} palette={palette} />
        </g>
      ))}
    </g>
  );
}

/** The robot that is being given its points. */
export const Chosen = ({ at, palette }: { at: XY; palette: Palette }) => (
  <circle r="17" transform={onTile(at)} fill="none" stroke={palette.ink} stroke-width="1.6" stroke-dasharray="4 3" />
);
