import type { ComponentChildren } from "preact";
import { fieldOf, type Grid, never } from "../engine/analysis.ts";
import { sides, type XY } from "../game/position.ts";
import { areaOf, spreadOf } from "./composition.ts";
import { onTile, square, unit } from "./geometry.ts";
import { Badge } from "./marks.tsx";
import type { Overlay, Scene } from "./scene.ts";
import type { View } from "./view.ts";

// What a composed figure adds to a drawing.

export const tilesWhere = (grid: Grid, test: (value: number, at: XY) => boolean): XY[] =>
  grid.flatMap((row, y) => row.flatMap((value, x): XY[] => (test(value, [x, y]) ? [[x, y]] : [])));

export const crestOpacity = 0.34;

/** The tiles that a search has reached by a turn, the newest darkest. */
export function Wave({ field, turn, colour }: { field: Grid; turn: number; colour: string }) {
  const squares = (test: (value: number) => boolean) => tilesWhere(field, test).map((at) => square(at, 0.5));
  return (
    <g fill={colour} data-wave={turn}>
      <path d={squares((value) => value !== never && value < turn).join("")} opacity="0.12" />
      <path d={squares((value) => value === turn).join("")} opacity={crestOpacity} />
    </g>
  );
}

/** The searches that a view shows spreading: those whose distances are on show, or else both sides'. */
export function spreading({ layers, composition }: View) {
  const shown = (["blue", "red", "to"] as const).filter((layer) => layers.includes(layer));
  return spreadOf(composition) === null ? [] : shown.length > 0 ? shown : sides;
}

export function Waves({ findings, view, palette }: Overlay) {
  return (
    <g>
      {spreading(view).map((layer) => (
        <Wave
          key={layer}
          field={layer === "to" ? (findings.analysis.to?.distance ?? []) : fieldOf(findings, layer)}
          turn={spreadOf(view.composition) ?? 0}
          colour={palette[layer === "to" ? "target" : layer].solid}
        />
      ))}
    </g>
  );
}

export const wayDashes = "0.1 6";

/** The two ends of the shortest way, and its length. */
export function WayEnds({ way, palette }: Scene) {
  if (!way) return null;
  const found = way.tiles.length > 0;
  return (
    <g pointer-events="none" data-way={found ? way.tiles.length - 1 : "none"}>
      <path d={square(way.from, 3, 6) + square(way.to, 3, 6)} fill="none" stroke={palette.ink} stroke-width="1.4" />
      <g transform={`${onTile(way.to)} translate(12 -13) scale(1.15)`}>
        <Badge text={found ? way.tiles.length - 1 : "×"} fill={found ? palette.ink : palette.alarm} palette={palette} />
      </g>
    </g>
  );
}

/** Cuts off what a crop leaves out. Where the whole board is on show, it only veils it. */
export function Cropped({ scene, veiled, children }: { scene: Scene; veiled: boolean; children: ComponentChildren }) {
  const { position, view, palette } = scene;
  const { from, to } = areaOf(position, view.composition.crop);
  const [x, y, width, height] = [...from, to[0] + 1 - from[0], to[1] + 1 - from[1]].map((tiles) => tiles * unit);
  if (view.composition.crop && !veiled) {
    return (
      // biome-ignore lint/a11y/noSvgWithoutTitle: it only clips a part of a named picture
      <svg {...{ x, y, width, height }} viewBox={`${x} ${y} ${width} ${height}`}>
        {children}
      </svg>
    );
  }
  const kept = `M${x} ${y}h${width}v${height}H${x}z`;
  return (
    <>
      {children}
      {view.composition.crop && (
        <g pointer-events="none" data-veil={view.composition.crop}>
          <path
            d={`M0 0H${position.width * unit}V${position.height * unit}H0z${kept}`}
            fill={palette.paper}
            fill-rule="evenodd"
            opacity="0.6"
          />
          <path d={kept} fill="none" stroke={palette.ink} stroke-width="1.4" stroke-dasharray="6 4" />
        </g>
      )}
    </>
  );
}
