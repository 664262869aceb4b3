import type { ComponentChildren } from "preact";
import { onBoard } from "../game/position.ts";
import { areaOf } from "../view/area.ts";
import { type Box, croppedFrame, square, unit, wholeFrame } from "./geometry.ts";
import { type Depth, type Draw, depths, isOn, type Painted } from "./layer.ts";
import { memo } from "./memo.ts";
import { Rulers } from "./Rulers.tsx";
import { type Scene, type Target, tileOfTarget } from "./scene.ts";
import { fontFamily } from "./symbols.tsx";

interface Props {
  scene: Scene;
  /** The picture's name for those who cannot see it. */
  label: string;
  target?: Target | null;
  /** Its place within a larger SVG. Without one, it fills its parent. */
  box?: Box;
  /** The part of the board that is in view. With one, the view's crop only veils the rest, and the rulers stay. */
  frame?: Box;
  /** What a tool shows of a gesture, in the drawing's units. */
  children?: ComponentChildren;
}

/** One layer at one depth. An analysis that comes after its edit redraws no piece, and pointing only the arrows. */
const Stratum = memo(({ draw: Drawn, fades, ...shown }: Painted<{ draw: Draw<object>; fades?: boolean }>) =>
  fades ? (
    <g data-overlay="true">
      <Drawn {...shown} />
    </g>
  ) : (
    <Drawn {...shown} />
  ),
);

/** The board as one self-contained SVG. It knows no rules and no layer, and needs no DOM or style sheet. */
export function Drawing({ scene, label, target = null, box, frame: seen, children }: Props) {
  const { position, palette, view } = scene;
  const frame = seen ?? croppedFrame(position, view);
  const showing = scene.layers.flatMap((layer) => {
    const shown = isOn(layer, view) && layer.shows(scene, target);
    return shown ? [{ layer, shown }] : [];
  });
  const at = (depth: Depth) =>
    showing.flatMap(({ layer: { name, draws, fades }, shown }) => {
      const draw = draws[depth];
      return draw ? [<Stratum key={`${depth} ${name}`} {...shown} {...{ draw, fades, palette }} />] : [];
    });
  const pointed = tileOfTarget(target);
  return (
    <svg
      xmlns="http://www.w3.org/2000/svg"
      viewBox={`${frame.x} ${frame.y} ${frame.width} ${frame.height}`}
      {...box}
      role="img"
      aria-label={label}
      font-family={fontFamily}
      text-rendering="geometricPrecision"
      stroke-linejoin="round"
    >
      <rect {...wholeFrame(position)} fill={palette.paper} />
      <Cropped scene={scene} veiled={seen !== undefined}>
        {depths.filter((depth) => depth !== "labels").flatMap(at)}
        {children}
        <g fill="none" stroke={palette.ink} pointer-events="none">
          {view.tile && <path d={square(view.tile, 0, 4)} stroke-width="2.4" data-selected={view.tile.join()} />}
          {pointed && onBoard(position, pointed) && <path d={square(pointed, 0, 4)} stroke-width="1.2" />}
        </g>
        {at("labels")}
      </Cropped>
      {(seen || !view.hide.includes("coordinates")) && (
        <Rulers width={position.width} height={position.height} x={frame.x} y={frame.y} palette={palette} />
      )}
    </svg>
  );
}

/** Cuts off what a crop leaves out. Where the whole board is on show, it only veils it. */
function Cropped({ scene, veiled, children }: { scene: Scene; veiled: boolean; children: ComponentChildren }) {
  const { position, view, palette } = scene;
  const { from, to } = areaOf(position, view.crop);
  const [x, y, width, height] = [...from, to[0] + 1 - from[0], to[1] + 1 - from[1]].map((tiles) => tiles * unit);
  if (view.crop && !veiled) {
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
      {view.crop && (
        <g pointer-events="none" data-veil={`${from} ${to}`}>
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
