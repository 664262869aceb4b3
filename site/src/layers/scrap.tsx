import { unit } from "../board/geometry.ts";
import { entryIf } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { memo } from "../board/memo.ts";
import type { Palette } from "../board/palette.ts";
import { Label } from "../board/symbols.tsx";
import { type Position, xyOf } from "../game/position.ts";
import { type Area, areaOf, inArea } from "../view/area.ts";
import { tileSwatch } from "./tiles.tsx";

const words = {
  en: { name: "Scrap numbers", legend: { scrap: "Scrap" } },
  ja: { name: "スクラップの量", legend: { scrap: "スクラップ" } },
};

interface Shown {
  readonly position: Position;
  readonly crop: Area | null;
}

/** A row is one text with every digit placed, which paints faster. `scraps` has commas between its tiles. */
const Row = memo(({ y, scraps }: { y: number; scraps: string }) => {
  const digits = scraps.split(",").flatMap((scrap, x) => [...scrap].map((_, i) => x * unit + 4 + 4.6 * i));
  return (
    <text x={digits.join(" ") || 0} y={y * unit + 10}>
      {scraps.replaceAll(",", "")}
    </text>
  );
});

function Numbers({ position: { width, height, tiles }, palette }: Painted<Shown>) {
  const scraps = tiles.map(({ scrap }) => scrap || "");
  return (
    <g fill={palette.faint} font-size="7.5">
      {Array.from({ length: height }, (_, y) => (
        <Row key={y} y={y} scraps={scraps.slice(y * width, (y + 1) * width).join()} />
      ))}
    </g>
  );
}

export const scrapSwatch = (scrap: number, palette: Palette) => (
  <>
    {tileSwatch(palette.tile)}
    <Label size={15} fill={palette.faint}>
      {scrap}
    </Label>
  </>
);

/** Each tile's scrap, in its top left corner. */
export const scrapLayer: Layer<Shown> = {
  name: "scrap",
  words,
  // Only a figure leaves it out, so its box is there to bring it back.
  control: { key: "hide", panel: "layers", offered: ({ view }) => view.hide.includes("scrap") },
  shows: ({ position, view: { crop } }) => ({ position, crop }),
  namedInStillsOnly: true,
  draws: { scrap: Numbers },
  legend({ position, crop, palette }, language) {
    const area = areaOf(position, crop);
    const tile = position.tiles.find(({ scrap }, index) => scrap > 0 && inArea(area, xyOf(position, index)));
    return entryIf(tile, scrapSwatch(tile?.scrap ?? 0, palette), words[language].legend.scrap);
  },
};
