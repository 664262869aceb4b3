import { renderToString } from "preact-render-to-string";
import { Bar, barWidth } from "../board/Bar.tsx";
import { Drawing } from "../board/Drawing.tsx";
import { frameOf } from "../board/geometry.ts";
import { type LegendEntry, legendOf } from "../board/Legend.tsx";
import { fontFamily } from "../board/marks.tsx";
import type { Scene } from "../board/scene.ts";
import { widthOf } from "../board/typeset.ts";
import { boardMessages, type Language } from "../text/messages.ts";

/** An SVG file's text, and its size in pixels. */
export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

interface PictureOptions {
  readonly language: Language;
  /** The link that the picture carries, from which the core's reader restores its position. */
  readonly link?: string;
  /** A line above the board. */
  readonly heading?: string;
  /** By default, the scene's own. */
  readonly legend?: readonly LegendEntry[];
}

const margin = 10;
const fontSize = 12;
const lineHeight = 21;
const iconWidth = 23;
const gap = 10;
/** A small board is enlarged toward this, and its legend has at least this much room. */
const leastWidth = 480;
const mostScale = 2;

/** Fills lines of a width with entries. */
function flow(entries: readonly LegendEntry[], width: number) {
  let [x, line] = [0, 0];
  return entries.map(([mark, meaning]) => {
    const length = Math.ceil(iconWidth + widthOf(meaning) * fontSize);
    if (x > 0 && x + length > width) [x, line] = [0, line + 1];
    const place = { mark, meaning, x, line };
    x += length + gap;
    return place;
  });
}

/** The renderer writes HTML, which allows control characters, "]]>" and an attribute with no value. XML does not. */
const asXml = (html: string) =>
  html
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replaceAll("]]>", "]]&gt;")
    .replace(/<\w+(?: [\w:-]+(?:="[^"]*")?)*/g, (tag) =>
      tag.replace(/ [\w:-]+(="[^"]*")?/g, (attribute, value) => (value ? attribute : "")),
    );

/** A scene and its legend as a file that needs nothing else. */
export function pictureOf(scene: Scene, { language, link, heading, legend }: PictureOptions): Picture {
  const { palette, position } = scene;
  const text = boardMessages[language];
  const frame = frameOf(position);
  const scale = Math.min(Math.max(leastWidth / frame.width, 1), mostScale);
  const board = { width: Math.round(frame.width * scale), height: Math.round(frame.height * scale) };
  const bar = scene.view.layers.includes("bar") ? barWidth : 0;
  const room = Math.max(board.width + bar, leastWidth);
  const entries = flow(legend ?? legendOf(scene, text), room - margin);
  const boardTop = margin + (heading ? lineHeight : 0);
  const legendTop = boardTop + board.height + 6;
  const width = room + 2 * margin;
  const height = legendTop + ((entries.at(-1)?.line ?? -1) + 1) * lineHeight + margin;
  const boardLeft = Math.round((width - board.width + bar) / 2);
  const label = text.board.label(position);
  const svg = renderToString(
    <svg
      xmlns="http://www.w3.org/2000/svg"
      data-scrapline={link}
      {...{ width, height }}
      viewBox={`0 0 ${width} ${height}`}
      lang={language}
      font-family={fontFamily}
      stroke-linejoin="round"
    >
      <title>{label}</title>
      <rect {...{ width, height }} fill={palette.paper} />
      {heading && (
        <text x={2 * margin} y={margin + 15} font-size="15" font-weight="700" fill={palette.ink}>
          {heading}
        </text>
      )}
      <Drawing scene={scene} label={label} box={{ x: boardLeft, y: boardTop, ...board }} />
      <Bar {...{ scene, text }} box={{ x: boardLeft - bar, y: boardTop, height: board.height }} />
      {entries.map(({ mark, meaning, x, line }) => (
        <g key={meaning} transform={`translate(${2 * margin + x} ${legendTop + (line + 0.5) * lineHeight})`}>
          <g transform="translate(9) scale(0.66)">{mark}</g>
          <text x={iconWidth} y="4.2" font-size={fontSize} fill={palette.faint}>
            {meaning}
          </text>
        </g>
      ))}
    </svg>,
  );
  return { svg: `${asXml(svg)}\n`, width, height };
}
