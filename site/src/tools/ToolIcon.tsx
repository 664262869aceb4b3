import { grassMark, Icon, plateMark, scrapMark } from "../board/Legend.tsx";
import { RecyclerMark, RobotMark } from "../board/marks.tsx";
import type { Palette } from "../board/palette.ts";
import { Glyph } from "../ui/Glyph.tsx";
import type { Brush, Tool } from "./brush.ts";

export function ToolIcon({ tool, brush: { side, scrap }, palette }: { tool: Tool; brush: Brush; palette: Palette }) {
  if (tool === "move" || tool === "erase") return <Glyph name={tool} />;
  const marks = {
    robots: <RobotMark side={side} palette={palette} />,
    recycler: <RecyclerMark side={side} palette={palette} />,
    owner: plateMark(side, palette),
    scrap: scrapMark(scrap, palette),
    grass: grassMark(palette),
  };
  return <Icon>{marks[tool]}</Icon>;
}
