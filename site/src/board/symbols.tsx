import type { ComponentChildren } from "preact";
import type { PointKind, PointStatus } from "../engine/analysis.ts";
import { other, type Side } from "../game/position.ts";
import type { Hue, Palette } from "./palette.ts";

// The symbols that several layers and tools share. Each is drawn around (0, 0).
// Shape carries every meaning that colour does: Blue is round and Red is square.

export const fontFamily = "Inter, system-ui, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif";

interface LabelProps {
  x?: number;
  y?: number;
  size: number;
  fill: string;
  children: ComponentChildren;
}

/** Bold text, centred on (x, y). */
export function Label({ x = 0, y = 0, size, fill, children }: LabelProps) {
  return (
    <text x={x} y={y + size * 0.36} font-size={size} font-weight="700" text-anchor="middle" fill={fill}>
      {children}
    </text>
  );
}

/** The font size at which a number fits a width. */
const fitted = (text: string | number, width: number, largest: number) =>
  Math.min(largest, width / (0.64 * String(text).length));

interface SideProps {
  side: Side;
  palette: Palette;
}

export function RobotMark({ side, palette, count }: SideProps & { count?: number }) {
  const head = side === "blue" ? "M-1.5-7.5a9 9 0 0 0 0 18h3a9 9 0 0 0 0-18z" : "M-9.5-7v17h19v-17z";
  const antenna = "M-.8-7h1.6v-3a2 2 0 1 0-1.6 0z";
  const ears = "M-12-1.5v6h3v-6zM9-1.5v6h3v-6z";
  return (
    <>
      <path
        d={head + antenna + ears}
        fill={palette[side].solid}
        stroke={palette.paper}
        stroke-width="2"
        paint-order="stroke"
      />
      {count === undefined ? (
        <path d="M-4 0v3M4 0v3" stroke={palette.onSolid} stroke-width="3" stroke-linecap="round" />
      ) : (
        <Label y={1.5} size={fitted(count, 19, 12.5)} fill={palette.onSolid}>
          {count}
        </Label>
      )}
    </>
  );
}

/** A toothed grinder. A planned one is only an outline. */
export function RecyclerMark({ side, palette, planned }: SideProps & { planned?: boolean }) {
  const { solid } = palette[side];
  const hub = side === "blue" ? "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0" : "M-3.5-3.5v7h7v-7z";
  return (
    <path
      d={gear + hub}
      fill={planned ? palette.paper : solid}
      fill-rule="evenodd"
      stroke={planned ? solid : palette.paper}
      stroke-width={planned ? 2.6 : 2}
      paint-order="stroke"
    />
  );
}

const gear = `M${Array.from({ length: 32 }, (_, corner) => {
  const angle = ((corner - 0.5) * Math.PI) / 16;
  const radius = corner % 4 < 2 ? 11.5 : 8.3;
  return `${(radius * Math.cos(angle)).toFixed(1)} ${(radius * Math.sin(angle)).toFixed(1)}`;
}).join(" ")}z`;

/** A point has the colour of the side that gets there first. */
export function hueOf(kind: PointKind, side: Side, palette: Palette): Hue {
  return kind === "neutral" ? palette.tie : palette[kind === "defence" ? side : other(side)];
}

export const pointShapes: Record<PointKind, string> = {
  defence: "M0-10.5q4 2.1 8.7 2.1v7.6q0 7.8-8.7 12q-8.7-4.2-8.7-12v-7.6q4.7 0 8.7-2.1z",
  neutral: "M-9.5 0a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0",
  attack: "M0-11l11 11-11 11-11-11z",
};

interface PointProps {
  kind: PointKind;
  hue: Hue;
  palette: Palette;
  /** Absent when no assignment is on show. */
  status?: PointStatus;
  arrival?: number;
}

export function PointMark({ kind, hue, palette, status, arrival }: PointProps) {
  const exposed = kind === "defence" && status === "uncovered";
  const reached = status === "covered" || status === "late";
  const fills = { owned: hue.solid, covered: hue.fill, late: palette.paper, uncovered: palette.paper };
  const text = exposed ? "!" : reached ? arrival : undefined;
  return (
    <>
      <path
        d={pointShapes[kind]}
        fill={fills[status ?? "covered"]}
        stroke={exposed ? palette.alarm : hue.solid}
        stroke-width={status === "uncovered" && !exposed ? 1.4 : 2}
        stroke-dasharray={status === "late" ? "3 2.5" : undefined}
      />
      {text !== undefined && (
        <Label size={fitted(text, 13, 11.5)} fill={exposed ? palette.alarm : palette.ink}>
          {text}
        </Label>
      )}
    </>
  );
}

interface BadgeProps {
  text: string | number;
  fill: string;
  palette: Palette;
}

/** A short text on a pill. */
export function Badge({ text, fill, palette }: BadgeProps) {
  const width = Math.max(12, String(text).length * 5.5 + 4);
  return (
    <>
      <rect x={-width / 2} y="-6" width={width} height="12" rx="6" fill={fill} stroke={palette.paper} />
      <Label size={8.5} fill={palette.onSolid}>
        {text}
      </Label>
    </>
  );
}
