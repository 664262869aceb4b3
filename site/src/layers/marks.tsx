import { arrowhead, centreOf, pair, square, toward, unit } from "../board/geometry.ts";
import type { Layer, Painted } from "../board/layer.ts";
import { light, type Palette } from "../board/palette.ts";
import { Label } from "../board/symbols.tsx";
import { widthOf } from "../board/typeset.ts";
import { neighboursOf, onBoard, type Size, type XY, xyOf } from "../game/position.ts";
import { type Area, areaBetween, areaOf, inArea } from "../view/area.ts";
import { type Mark, type MarkColour, markColours, tilesOfMark } from "../view/marks.ts";

export const paintOf = (colour: MarkColour, palette: Palette): string =>
  colour === "ink" ? palette.ink : colour === "blue" || colour === "red" ? palette[colour].text : palette.pens[colour];

/** Blue and Red are equally dark, so in grey a path or a region's edge tells them apart by its dashes. */
const dashesOf = (colour: MarkColour, width: number) => (colour === "red" ? `${1.6 * width} ${2 * width}` : undefined);

export interface MarksShown extends Size {
  readonly marks: readonly Mark[];
  readonly crop: Area | null;
  /** Those that may no longer be true, which step back. */
  readonly outdated?: readonly Mark[];
}

const stepBack = 0.22;

type Coloured<Props> = Painted<Props & { colour: MarkColour }>;

/** An arrow through some tiles. */
export function Path({
  tiles,
  width,
  colour,
  palette,
  dashes,
}: Coloured<{ tiles: readonly XY[]; width: number; dashes?: string }>) {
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
function Tag({ at, text, area, colour, palette }: Coloured<{ at: XY; text: string; area: Area }>) {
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

/** The regions of one colour are one shape, with one edge. */
function Region({ marks, outdated, colour, palette, ...board }: Coloured<MarksShown>) {
  const areas = marks.flatMap((mark) =>
    mark.kind === "region" && mark.colour === colour ? [areaBetween(mark.at, mark.to)] : [],
  );
  if (areas.length === 0) return null;
  const inside = (at: XY) => onBoard(board, at) && areas.some((area) => inArea(area, at));
  const tiles = Array.from({ length: board.width * board.height }, (_, index) => xyOf(board, index)).filter(inside);
  const edges = tiles.flatMap((at) =>
    neighboursOf(at).map((next, side) => {
      const corner = pair([(at[0] + Number(side === 1)) * unit, (at[1] + Number(side === 3)) * unit]);
      return inside(next) ? "" : `M${corner}${side < 2 ? "v" : "h"}${unit}`;
    }),
  );
  const paint = paintOf(colour, palette);
  const isOutdated = outdated?.some((mark) => mark.kind === "region" && mark.colour === colour);
  return (
    <g data-mark="region" data-colour={colour} opacity={isOutdated ? stepBack : undefined} pointer-events="none">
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
}

function Drawn({ mark, area, palette }: Painted<{ mark: Mark; area: Area }>) {
  const { at, colour } = mark;
  const paint = paintOf(colour, palette);
  if (mark.kind === "highlight") {
    return <path d={square(at, 1.5, 6)} fill={paint} fill-opacity="0.12" stroke={paint} stroke-width="3" />;
  }
  if (mark.kind === "label") return inArea(area, at) && <Tag {...{ at, area, colour, palette }} text={mark.text} />;
  const tiles = tilesOfMark(mark);
  if (mark.kind === "arrow") return <Path {...{ tiles, colour, palette }} width={5} />;
  return <Path {...{ tiles, colour, palette }} width={3.6} dashes={dashesOf(colour, 3.6)} />;
}

/** Draws the marks of some kinds, the first kind lowest. */
const ofKinds =
  (...kinds: Mark["kind"][]) =>
  ({ marks, crop, outdated, palette, ...board }: Painted<MarksShown>) =>
    kinds
      .flatMap((kind) => marks.filter((mark) => mark.kind === kind))
      .filter((mark) => tilesOfMark(mark).every((at) => onBoard(board, at)))
      .map((mark, index) => (
        <g
          key={index}
          data-mark={mark.kind}
          data-at={mark.at.join()}
          opacity={outdated?.includes(mark) ? stepBack : undefined}
          pointer-events="none"
        >
          <Drawn {...{ mark, palette }} area={areaOf(board, crop)} />
        </g>
      ));

/** What an author has drawn. A path runs under the pieces that it passes, and nothing hides a label's words. */
export const marksLayer: Layer<MarksShown> = {
  name: "marks",
  shows: ({ position: { width, height }, view: { marks, crop } }) =>
    marks.length > 0 ? { width, height, marks, crop } : null,
  draws: {
    shading: (shown) => markColours.map((colour) => <Region key={colour} {...shown} colour={colour} />),
    lines: ofKinds("path"),
    labels: ofKinds("highlight", "arrow", "label"),
  },
};
