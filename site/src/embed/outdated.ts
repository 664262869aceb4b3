import { type Layer, showing } from "../board/layer.ts";
import { type Findings, findAt, gridAt } from "../engine/analysis.ts";
import { sameSize, tileAt, type XY, xyOf } from "../game/position.ts";
import { marksLayer } from "../layers/marks.tsx";
import { areaBetween, inArea } from "../view/area.ts";
import { type Mark, tilesOfMark } from "../view/marks.ts";

/** All that a mark on a tile could be saying. */
function factsOn({ position, analysis }: Findings, at: XY): string {
  const point = findAt(analysis.points, at);
  return JSON.stringify([tileAt(position, at), gridAt(analysis.me, at), gridAt(analysis.foe, at), point?.status]);
}

function tilesUnder(mark: Mark, { position }: Findings): readonly XY[] {
  if (mark.kind !== "region") return tilesOfMark(mark);
  return position.tiles
    .map((_, index) => xyOf(position, index))
    .filter((at) => inArea(areaBetween(mark.at, mark.to), at));
}

/** The author's marks. One steps back once the reader has changed what is true of its tiles. */
export const marksSince = (authored: () => Findings | null): Layer =>
  showing(marksLayer, (usual, { findings }) => {
    const before = authored();
    const isSameTurn = before && findings?.position.turn === before.position.turn;
    if (!usual || !findings || !isSameTurn || before === findings || !sameSize(before.position, findings.position))
      return usual;
    const hasChanged = (at: XY) => factsOn(before, at) !== factsOn(findings, at);
    return { ...usual, outdated: usual.marks.filter((mark) => tilesUnder(mark, findings).some(hasChanged)) };
  });
