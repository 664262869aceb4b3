import { renderToString } from "preact-render-to-string";
import { Beside, widthBeside } from "../board/Beside.tsx";
import { Drawing } from "../board/Drawing.tsx";
import { croppedFrame } from "../board/geometry.ts";
import { legendOf } from "../board/Legend.tsx";
import type { LegendEntry } from "../board/layer.ts";
import type { Scene } from "../board/scene.ts";
import { fontFamily } from "../board/symbols.tsx";
import { widthOf, wrap } from "../board/typeset.ts";
import type { Size } from "../game/position.ts";
import { boardMessages, type Language } from "../text/messages.ts";

/** An SVG file's text, and its size in pixels. */
export interface Picture {
  readonly svg: string;
  /** The link that it carries. */
  readonly link?: string;
  readonly width: number;
  readonly height: number;
}

interface PictureOptions {
  readonly language: Language;
  /** The link that the picture carries, from which the core's reader restores its position. */
  readonly link?: string;
  /** Which turn or step it is: above the board, or beside the title. */
  readonly counter?: string;
  /** By default, the scene's own. */
  readonly legend?: readonly LegendEntry[];
  /** In pixels. */
  readonly least?: Size;
}

// Lengths are the picture's own units, each of which is `zoom` pixels.
const zoom = 4 / 3;
const margin = 7;
const fontSize = 11;
const lineHeight = 18;
const titleSize = 15;
const captionSize = 12.5;
const iconWidth = 20;
const gap = 6;
/** Words are set to this width at least, so that those of a small board can be read at half a column's width. */
const leastWidth = 346;
const mostScale = 2;

/** Fills lines of a width with entries. One that is longer than a line has several to itself. */
function flow(entries: readonly LegendEntry[], width: number) {
  let [x, lines] = [Infinity, 0];
  const places = entries.map(([mark, meaning]) => {
    const length = Math.ceil(iconWidth + widthOf(meaning) * fontSize);
    if (x + length > width) [x, lines] = [0, lines + 1];
    const place = { mark, words: wrap(meaning, (width - iconWidth) / fontSize), x, line: lines - 1 };
    x += length + gap;
    lines += place.words.length - 1;
    return place;
  });
  return { entries: places, lines };
}

/** The renderer writes HTML, which allows control characters, "]]>" and an attribute with no value. XML does not. */
const asXml = (html: string) =>
  html
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replaceAll("]]>", "]]&gt;")
    .replace(/<\w+(?: [\w:-]+(?:="[^"]*")?)*/g, (tag) =>
      tag.replace(/ [\w:-]+(="[^"]*")?/g, (attribute, value) => (value ? attribute : "")),
    );

/** Where each part goes, from the top: the title, the board, the caption and the legend. */
function layOut(scene: Scene, { language, counter, legend, least }: PictureOptions) {
  const { view } = scene;
  const frame = croppedFrame(scene.position, scene.view);
  const beside = widthBeside(scene);
  const scale = Math.min(Math.max((leastWidth - beside) / frame.width, 1 / zoom), mostScale / zoom);
  const board = { width: Math.round(frame.width * scale), height: Math.round(frame.height * scale) };
  const room = Math.max(board.width + beside, leastWidth, (least?.width ?? 0) / zoom - 2 * margin);
  const besideTitle = view.heading && counter ? widthOf(counter) * captionSize + gap : 0;
  const title = wrap(view.heading || counter || "", (room - margin - besideTitle) / titleSize, "bold");
  const caption = wrap(view.caption, (room - margin) / captionSize);
  const shown = view.hide.includes("legend") ? [] : (legend ?? legendOf(scene, language));
  const { entries, lines } = flow(shown, room - margin);
  const boardTop = margin + title.length * (lineHeight + 2);
  const captionTop = boardTop + board.height + 4;
  const legendTop = captionTop + (caption.length > 0 ? caption.length * lineHeight + 4 : 0);
  const bottom = legendTop + lines * lineHeight + margin;
  const width = Math.round((room + 2 * margin) * zoom);
  const height = Math.max(Math.round(bottom * zoom), least?.height ?? 0);
  const boardLeft = margin + Math.round((room - board.width + beside) / 2);
  return { width, height, room, beside, board, title, caption, entries, boardLeft, boardTop, captionTop, legendTop };
}

/** A scene with its words and its legend, as a file that needs nothing else. */
export function pictureOf(scene: Scene, options: PictureOptions): Picture {
  const { palette, position, view } = scene;
  const { language, link, counter } = options;
  const { width, height, room, beside, board, title, caption, entries, ...at } = layOut(scene, options);
  const label = boardMessages[language].board.label(position);
  const left = margin + 4;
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
      <title>{view.heading || label}</title>
      <rect {...{ width, height }} fill={palette.paper} />
      <g transform={`scale(${zoom.toFixed(4)})`} fill={palette.ink}>
        {title.map((line, i) => (
          <text key={i} x={left} y={margin + 14 + i * (lineHeight + 2)} font-size={titleSize} font-weight="700">
            {line}
          </text>
        ))}
        {view.heading && counter && (
          <text x={margin + room} y={margin + 14} font-size={captionSize} text-anchor="end" fill={palette.faint}>
            {counter}
          </text>
        )}
        <Drawing scene={scene} label={label} box={{ x: at.boardLeft, y: at.boardTop, ...board }} />
        <Beside {...{ scene, language }} box={{ x: at.boardLeft - beside, y: at.boardTop, height: board.height }} />
        {caption.map((line, i) => (
          <text key={i} x={left} y={at.captionTop + 14 + i * lineHeight} font-size={captionSize}>
            {line}
          </text>
        ))}
        {entries.map(({ mark, words, x, line }) => (
          <g key={words.join()} transform={`translate(${left + x} ${at.legendTop + (line + 0.5) * lineHeight})`}>
            <g transform="translate(8) scale(0.57)">{mark}</g>
            {words.map((part, i) => (
              <text key={i} x={iconWidth} y={3.9 + i * lineHeight} font-size={fontSize} fill={palette.faint}>
                {part}
              </text>
            ))}
          </g>
        ))}
      </g>
    </svg>,
  );
  return { svg: `${asXml(svg)}\n`, link, width, height };
}

/** The steps of a figure, numbered and all of one size: its stills, and the frames of its GIF. */
export function stepPictures(scenes: readonly Scene[], language: Language, links: readonly string[] = []): Picture[] {
  const optionsAt = (index: number, least?: Size) => ({
    ...{ language, least },
    link: links[index],
    counter: `${index + 1} / ${scenes.length}`,
  });
  const largest = (side: keyof Size, least?: Size) =>
    Math.max(...scenes.map((scene, index) => layOut(scene, optionsAt(index, least))[side]));
  const width = largest("width");
  const least = { width, height: largest("height", { width, height: 0 }) };
  return scenes.map((scene, index) => pictureOf(scene, optionsAt(index, least)));
}
