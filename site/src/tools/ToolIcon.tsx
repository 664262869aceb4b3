import { Icon } from "../board/Legend.tsx";
import type { Palette } from "../board/palette.ts";
import { RecyclerMark, RobotMark } from "../board/symbols.tsx";
import { scrapSwatch } from "../layers/scrap.tsx";
import { grassSwatch, plateSwatch } from "../layers/tiles.tsx";
import { Glyph } from "../ui/Glyph.tsx";
import type { Brush, Tool } from "./brush.ts";

export function ToolIcon({ tool, brush: { side, scrap }, palette }: { tool: Tool; brush: Brush; palette: Palette }) {
  if (tool === "move" || tool === "erase") return <Glyph name={tool} />;
  const marks = {
    robots: <RobotMark side={side} palette={palette} />,
    recycler: <RecyclerMark side={side} palette={palette} />,
    owner: plateSwatch(side, palette),
    scrap: scrapSwatch(scrap, palette),
    grass: grassSwatch(palette),
  };
  return <Icon>{marks[tool]}</Icon>;
}
