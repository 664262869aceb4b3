import { findAt, placeOf } from "../engine/analysis.ts";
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

/** Ties each missed point to its robot, unless a route already goes there. */
export function MissedWays({ position, findings: { analysis }, palette }: Overlay) {
  const lines = analysis.missed.map((miss) => {
    const ends = [miss.from, placeOf(miss)] as const;
    const walked = analysis.routes.some(({ path }) => ends.every((end) => path.some((tile) => sameXY(tile, end))));
    if (miss.route < 0 || walked || sameXY(...ends) || !ends.every((end) => onBoard(position, end))) return "";
    const [from, to] = [centreOf(ends[0]), centreOf(ends[1])];
    return `M${pair(toward(from, to, 12))}L${pair(toward(to, from, 12))}`;
  });
  return (
    lines.some(Boolean) && <path d={lines.join("")} stroke={palette.alarm} stroke-width="1.6" stroke-dasharray="4 3" />
  );
}

/** A cross on each tile that was asked for in vain. */
export function Misses({ position, findings, palette }: Overlay) {
  return findings.analysis.missed.map(
    (miss, index) =>
      onBoard(position, placeOf(miss)) && (
        <g key={index} transform={`${onTile(placeOf(miss))} translate(12 12)`} data-missed={miss.reason}>
          <MissMark palette={palette} />
        </g>
      ),
  );
}

/** The points that are numbered: those put first and, while `nearest` is stepped through, those served or to defend. */
export function queueOf({ findings: { analysis, settings } }: Overlay): { at: XY; index: number }[] {
  const { order = "", served } = settings;
  return analysis.queue
    .map((at, index) => ({ at, index }))
    .filter(
      ({ at, index }) =>
        order.split(" ").includes(at.join()) ||
        (served !== undefined && (index < served || findAt(analysis.points, at)?.kind === "defence")),
    );
}

/** Each point's place in the order of `nearest`. Those that it has not come to yet are faint. */
export function Queue(overlay: Overlay) {
  const { findings, palette } = overlay;
  return (
    <g pointer-events="none">
      {queueOf(overlay).map(({ at, index }) => (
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
