import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { onBoard } from "../game/position.ts";
import { AuthoredMarks, Path, Regions } from "./AuthoredMarks.tsx";
import { MissedWays, Misses, Queue } from "./ByHand.tsx";
import { Chains } from "./Chains.tsx";
import { Cropped, Waves, WayEnds, wayDashes } from "./Composed.tsx";
import { Fates } from "./Fates.tsx";
import { Ground } from "./Ground.tsx";
import { type Box, croppedFrame, frameOf, square } from "./geometry.ts";
import { Changed, Sites } from "./Judgement.tsx";
import { fontFamily } from "./marks.tsx";
import { Coordinates, Distances, GrassTurns, Nearness, Scrap } from "./Numbers.tsx";
import { Orders } from "./Orders.tsx";
import { Holds, Pieces, PinnedPoints, Points } from "./Pieces.tsx";
import { Routes, Spawns } from "./Routes.tsx";
import { advisedOrders, givenOrders, type Scene, type Target } from "./scene.ts";
import { trimmed } from "./trimmed.ts";
import type { Layer } from "./view.ts";

/** Further layers, in the drawing's units. */
export interface ExtraLayers {
  /** Drawn on the ground, below the numbers, arrows and pieces. */
  under?: ComponentChildren;
  /** Drawn over all but the author's marks and the cursor. */
  children?: ComponentChildren;
}

interface Props extends ExtraLayers {
  scene: Scene;
  /** The picture's name for those who cannot see it. */
  label: string;
  target?: Target | null;
  /** Its place within a larger SVG. Without one, it fills its parent. */
  box?: Box;
  /** The part of the board that is in view. With one, the view's crop only veils the rest, and the rulers stay. */
  frame?: Box;
}

/** The board as one self-contained SVG. It knows no rules, reads no state and needs no DOM or style sheet. */
export function Drawing({ scene, label, target = null, box, frame: seen, under, children }: Props) {
  const { position, palette, view } = scene;
  const { width, height } = position;
  const frame = seen ?? croppedFrame(position, view);
  const findings = useMemo(() => scene.findings && trimmed(scene.findings, view), [scene.findings, view]);
  // Preact skips an element that it has seen before, so a part is drawn again only when what it shows has changed.
  // An analysis that comes after its edit then redraws no piece, and pointing redraws only the arrows.
  const overlay = useMemo(
    () => findings && { position: findings.position, findings, view, palette },
    [findings, view, palette],
  );
  const shown = (layer: Layer) => (view.layers.includes(layer) ? overlay : null);
  const [routes, chains, points, grass, to] = (["routes", "chains", "points", "grass", "to"] as const).map(shown);
  const coordinates = useMemo(
    () => <Coordinates {...scene} frame={frame} />,
    [width, height, palette, frame.x, frame.y],
  );
  const ground = useMemo(() => <Ground {...scene} findings={findings} />, [scene]);
  const scrap = useMemo(() => <Scrap {...scene} />, [position, palette]);
  const pieces = useMemo(() => <Pieces {...scene} />, [position, palette]);
  const shading = useMemo(
    () => (
      <g data-overlay="true">
        {to && <Nearness {...to} />}
        {overlay && <Waves {...overlay} />}
        {routes && <Holds {...routes} />}
      </g>
    ),
    [overlay],
  );
  const arrows = useMemo(
    () => (
      <g data-overlay="true">
        {chains && <Chains {...chains} target={target} />}
        {routes && <Routes {...routes} target={target} />}
        {routes && <MissedWays {...routes} />}
      </g>
    ),
    [overlay, target],
  );
  const marks = useMemo(
    () => (
      <g data-overlay="true">
        {points && <Points {...points} />}
        {grass && <GrassTurns {...grass} />}
        {routes && <Spawns {...routes} />}
        {routes && <Queue {...routes} />}
        {routes && <Misses {...routes} />}
      </g>
    ),
    [overlay],
  );
  const pinned = useMemo(() => <PinnedPoints {...scene} />, [view.pinned, width, height, palette]);
  const fates = useMemo(() => <Fates {...scene} />, [scene.fates, width, height, palette]);
  const bot = useMemo(
    () => <Orders orders={advisedOrders(scene)} beside={givenOrders(scene)} palette={palette} advice />,
    [scene.plan, scene.advice, scene.turn, view, palette],
  );
  const changed = useMemo(() => <Changed {...scene} />, [scene.changes, width, height, palette]);
  const given = useMemo(() => <Orders orders={givenOrders(scene)} palette={palette} />, [scene.turn, view, palette]);
  const distances = useMemo(() => overlay && <Distances {...overlay} />, [overlay]);
  const regions = useMemo(() => <Regions {...scene} />, [view.marks, width, height, palette]);
  // A path runs under the pieces and points that it passes. Labels lie on top, so that nothing hides their words.
  const [paths, authored] = useMemo(
    () => [
      <AuthoredMarks key="under" {...scene} kinds={["path"]} />,
      <AuthoredMarks key="over" {...scene} kinds={["highlight", "arrow", "label"]} />,
    ],
    [view.marks, view.composition, width, height, palette],
  );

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
      <rect {...frameOf(position)} fill={palette.paper} />
      <Cropped scene={scene} veiled={seen !== undefined}>
        {ground}
        {shading}
        {fates}
        {regions}
        {under}
        {pinned}
        {!view.hidden.includes("scrap") && scrap}
        {arrows}
        {paths}
        {scene.way && <Path tiles={scene.way.tiles} width={3.6} colour="ink" dashes={wayDashes} palette={palette} />}
        {pieces}
        {marks}
        {changed}
        {view.layers.includes("recyclers") && <Sites {...scene} target={target} />}
        {given}
        {bot}
        <WayEnds {...scene} />
        {distances}
        {children}
        <g fill="none" stroke={palette.ink} pointer-events="none">
          {view.selected && onBoard(position, view.selected) && (
            <path d={square(view.selected, 0, 4)} stroke-width="2.4" data-selected={view.selected.join()} />
          )}
          {target && "tile" in target && onBoard(position, target.tile) && (
            <path d={square(target.tile, 0, 4)} stroke-width="1.2" />
          )}
        </g>
        {authored}
      </Cropped>
      {(seen || !view.hidden.includes("coordinates")) && coordinates}
    </svg>
  );
}
