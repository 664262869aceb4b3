import { neighboursOf, onBoard, type XY, xyOf } from "../game/position.ts";
import { type Mark, type MarkColour, markColours, tilesOf } from "./authored.ts";
import { type Area, areaBetween, areaOf, inArea } from "./composition.ts";
import { arrowhead, centreOf, pair, square, toward, unit } from "./geometry.ts";
import { Label } from "./marks.tsx";
import { light, type Palette } from "./palette.ts";
import type { Scene } from "./scene.ts";
import { widthOf } from "./typeset.ts";

export const paintOf = (colour: MarkColour, palette: Palette): string =>
  colour === "ink" ? palette.ink : colour === "blue" || colour === "red" ? palette[colour].text : palette.pens[colour];

/** Blue and Red are equally dark, so in grey a path or a region's edge tells them apart by its dashes. */
const dashesOf = (colour: MarkColour, width: number) => (colour === "red" ? `${1.6 * width} ${2 * width}` : undefined);

interface Props {
  colour: MarkColour;
  palette: Palette;
}

/** An arrow through some tiles. */
export function Path({
  tiles,
  width,
  colour,
  palette,
  dashes,
}: Props & { tiles: readonly XY[]; width: number; dashes?: string }) {
  const corners = tiles.map(centreOf);
  const [[start, second], [before, end]] = [corners, corners.slice(-2)];
  if (!start || !second || !before || !end) return null;
  const [paint, tip, head] = [paintOf(colour, palette), toward(end, before, 6), 4 + 2 * width];
  const shaft = `M${[toward(start, second, 10), ...corners.slice(1, -1), toward(tip, before, head - 3)].map(pair).join("L")}`;
  return (
    <g stroke-linecap="round" opacity="0.88" fill="none">
      <path d={shaft} stroke={palette.paper} stroke-width={width + 2.5} />
      <path
        d={arrowhead(before, tip, head)}
        fill={paint}
        stroke={palette.paper}
        stroke-width="2.5"
        paint-order="stroke"
      />
      <path d={shaft} stroke={paint} stroke-width={width} stroke-dasharray={dashes} />
    </g>
  );
}

/** A tag on its tile, pushed in from the edges of what is on show, and shrunk if that is narrower than it. */
function Tag({ at, text, area, colour, palette }: Props & { at: XY; text: string; area: Area }) {
  const [left, right] = [area.from[0] * unit, (area.to[0] + 1) * unit];
  const ems = widthOf(text, "bold") + 0.6;
  const size = Math.min(12, Math.floor(((right - left) / ems) * 10) / 10);
  const [width, height] = [Math.round(ems * size), Math.round(size * 1.6)];
  const [x, y] = centreOf(at);
  const paint = paintOf(colour, palette);
  return (
    <g transform={`translate(${pair([Math.max(left + width / 2, Math.min(right - width / 2, x)), y])})`}>
      <rect x={-width / 2} y={-height / 2} {...{ width, height }} rx="4" fill={paint} stroke={palette.paper} />
      <Label size={size} fill={colour === "pink" || colour === "gold" ? light.ink : palette.paper}>
        {text}
      </Label>
    </g>
  );
}

/** The regions of one colour are one shape, with one edge. They lie under the pieces. */
export function Regions({ position, view, palette }: Scene) {
  return (
    <g pointer-events="none">
      {markColours.map((colour) => {
        const areas = view.marks.flatMap((mark) =>
          mark.kind === "region" && mark.colour === colour ? [areaBetween(mark.at, mark.to)] : [],
        );
        if (areas.length === 0) return null;
        const inside = (at: XY) => onBoard(position, at) && areas.some((area) => inArea(area, at));
        const tiles = position.tiles.map((_, index) => xyOf(position, index)).filter(inside);
        const edges = tiles.flatMap((at) =>
          neighboursOf(at).map((next, side) => {
            const corner = pair([(at[0] + Number(side === 1)) * unit, (at[1] + Number(side === 3)) * unit]);
            return inside(next) ? "" : `M${corner}${side < 2 ? "v" : "h"}${unit}`;
          }),
        );
        const paint = paintOf(colour, palette);
        return (
          <g key={colour} data-mark="region" data-colour={colour}>
            <path d={tiles.map((at) => square(at, 0)).join("")} fill={paint} opacity="0.22" />
            <path
              d={edges.join("")}
              stroke={paint}
              stroke-width="2.8"
              stroke-linecap="round"
              stroke-dasharray={dashesOf(colour, 2.8)}
            />
          </g>
        );
      })}
    </g>
  );
}

/** The author's marks of some kinds, the first kind lowest. */
export function AuthoredMarks({ position, view, palette, kinds }: Scene & { kinds: readonly Mark["kind"][] }) {
  const area = areaOf(position, view.composition.crop);
  const fitting = view.marks.filter((mark) => tilesOf(mark).every((at) => onBoard(position, at)));
  const marks = kinds.flatMap((kind) => fitting.filter((mark) => mark.kind === kind));
  return (
    <g pointer-events="none">
      {marks.map((mark, index) => {
        const { at, colour } = mark;
        const paint = paintOf(colour, palette);
        return (
          <g key={index} data-mark={mark.kind} data-at={at.join()}>
            {mark.kind === "highlight" && (
              <path d={square(at, 1.5, 6)} fill={paint} fill-opacity="0.12" stroke={paint} stroke-width="3" />
            )}
            {mark.kind === "arrow" && <Path {...{ colour, palette }} tiles={tilesOf(mark)} width={5} />}
            {mark.kind === "path" && (
              <Path {...{ colour, palette }} tiles={tilesOf(mark)} width={3.6} dashes={dashesOf(colour, 3.6)} />
            )}
            {mark.kind === "label" && inArea(area, at) && <Tag {...{ at, area, colour, palette }} text={mark.text} />}
          </g>
        );
      })}
    </g>
  );
}
