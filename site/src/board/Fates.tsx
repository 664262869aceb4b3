import { onBoard, type Side } from "../game/position.ts";
import { onTile } from "./geometry.ts";
import type { Palette } from "./palette.ts";
import type { Scene } from "./scene.ts";

/** Half a tile: the upper for Blue and the lower for Red, so that it reads in grey. */
export function FateMark({ gainer, palette }: { gainer: Side; palette: Palette }) {
  const half = gainer === "blue" ? "M-19-19h38v38z" : "M-19-19v38h38z";
  return <path d={half} fill={palette[gainer].solid} fill-opacity="0.5" />;
}

export function Fates({ fates, position, palette }: Scene) {
  return (
    <g>
      {fates?.tiles.map(
        ({ at, gainer }) =>
          onBoard(position, at) && (
            <g key={at.join()} transform={onTile(at)} data-fate={gainer}>
              <FateMark {...{ gainer, palette }} />
            </g>
          ),
      )}
    </g>
  );
}
