import { onTile, square } from "../board/geometry.ts";
import type { LegendEntry } from "../board/Legend.tsx";
import { Label } from "../board/marks.tsx";
import { type Findings, placeOf } from "../engine/analysis.ts";
import type { XY } from "../game/position.ts";
import { palette } from "./palette.ts";

// What the lessons draw beyond the board's own layers.

export const revised = (findings: Findings, changes: Partial<Findings["analysis"]>): Findings => ({
  ...findings,
  analysis: { ...findings.analysis, ...changes },
});

const squares = (tiles: readonly XY[], inset: number, radius = 0) =>
  tiles.map((at) => square(at, inset, radius)).join("");

const pennant = (
  <path
    d="M-5 8V-8l12 4.5L-5 1"
    fill={palette.ink}
    stroke={palette.ink}
    stroke-width="1.6"
    stroke-linecap="round"
    stroke-linejoin="round"
  />
);

/** The tiles that the text speaks of. A flag keeps to its corner, clear of the numbers and marks. */
export function Flags({ tiles }: { tiles: readonly XY[] }) {
  return (
    <g>
      <path d={squares(tiles, 1, 3)} fill="none" stroke={palette.ink} stroke-width="1.6" />
      {tiles.map((at) => (
        <g key={at.join()} transform={`${onTile(at)} translate(12 -11) scale(0.62)`}>
          {pennant}
        </g>
      ))}
    </g>
  );
}

const alarm = { fill: "none", stroke: palette.alarm, "stroke-width": 2.2 };

export const Wrong = ({ tiles }: { tiles: readonly XY[] }) => (
  <path d={squares(tiles, 3, 3)} {...alarm} data-wrong={tiles.length} />
);

export const wrongEntry = (meaning: string): LegendEntry => [
  <rect x="-11" y="-11" width="22" height="22" rx="3" {...alarm} />,
  meaning,
];

const signed = (value: number): string => (value > 0 ? `+${value}` : value < 0 ? `−${-value}` : "0");

/** Each collision point's lead, on its mark. */
export function Leads({ analysis }: Findings) {
  return (
    <g>
      {analysis.points.map((point) => (
        <g key={placeOf(point).join()} transform={onTile(placeOf(point))}>
          <Label size={9.5} fill={palette.ink}>
            {signed(point.lead)}
          </Label>
        </g>
      ))}
    </g>
  );
}

/** Leaves out the points beyond the defence line that no route visits, which only distract from it. */
export function defenceLine(findings: Findings): Findings {
  const points = findings.analysis.points.filter(({ kind, status }) => kind === "defence" || status !== "uncovered");
  const count = (kind: string) => points.filter((point) => point.kind === kind).length;
  const summary = { ...findings.analysis.summary, neutral: count("neutral"), attack: count("attack") };
  return revised(findings, { points, summary });
}
