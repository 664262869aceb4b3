import { findAt } from "../engine/analysis.ts";
import type { RecyclerSite } from "../engine/bridge.ts";
import { onBoard, type Side, type XY } from "../game/position.ts";
import { signed } from "../text/format.ts";
import { stripes } from "./Ground.tsx";
import { onTile, square } from "./geometry.ts";
import { Badge, Label, RecyclerMark } from "./marks.tsx";
import type { Palette } from "./palette.ts";
import { type Scene, sitesIn, type Target } from "./scene.ts";

// The layers of the bot's judgement: what a recycler would do on each site, and what has just changed.

const paintOf = (owner: string | undefined, palette: Palette) =>
  owner === "blue" || owner === "red" ? palette[owner].solid : palette.faint;

/** The matter that a site brings, the change in value, and a chip for each tile that it eats: round if Blue's. */
export function SiteMark({
  site,
  palette,
}: {
  site: Pick<RecyclerSite, "matter" | "change" | "owners">;
  palette: Palette;
}) {
  const good = site.change > 0;
  return (
    <>
      <rect
        x="-17"
        y="-17"
        width="34"
        height="34"
        rx="5"
        fill={palette.paper}
        fill-opacity="0.9"
        stroke={good ? palette.spawn : "none"}
        stroke-width="2.2"
      />
      <Label y={-10} size={8.5} fill={palette.faint}>
        {site.matter}
      </Label>
      <Label y={0.5} size={11} fill={good ? palette.spawn : palette.ink}>
        {signed(site.change, Math.abs(site.change) < 9.95 ? 1 : 0)}
      </Label>
      {site.owners.map((owner, i, all) => (
        <rect
          key={i}
          x={6 * i - 3 * all.length + 0.5}
          y="9"
          width="5"
          height="5"
          rx={owner === "blue" ? 2.5 : 0}
          fill={paintOf(owner, palette)}
        />
      ))}
    </>
  );
}

/** Every site, or, while one is pointed at, the recycler itself and the grass that it would leave. */
export function Sites({ target, ...scene }: Scene & { target: Target | null }) {
  const { palette, view } = scene;
  const sites = sitesIn(scene);
  const pointed = findAt(sites, (target && "tile" in target ? target.tile : view.selected) ?? [-1, -1]);
  return (
    <g pointer-events="none">
      <g opacity={pointed ? 0.25 : undefined}>
        {sites.map((site) => (
          <g key={`${site.x},${site.y}`} transform={onTile([site.x, site.y])} data-site={`${site.x},${site.y}`}>
            <SiteMark {...{ site, palette }} />
          </g>
        ))}
      </g>
      {pointed?.grass.map((at, i) => (
        <g key={at.join()} data-eaten={at.join()}>
          <path
            d={square(at, 1.5)}
            fill={palette.grass.fill}
            stroke={paintOf(pointed.owners[i], palette)}
            stroke-width="2.5"
          />
          <path d={stripes(at)} stroke={palette.grass.solid} stroke-width="2.5" opacity="0.35" />
        </g>
      ))}
      {pointed && (
        <g transform={onTile([pointed.x, pointed.y])}>
          <RecyclerMark side={view.side} palette={palette} planned />
        </g>
      )}
    </g>
  );
}

/** A dotted frame: round for Blue and square for Red, as their tiles are. */
export function ChangeMark({ gainer, palette }: { gainer: Side; palette: Palette }) {
  const { solid } = palette[gainer];
  return (
    <rect
      x="-16"
      y="-16"
      width="32"
      height="32"
      rx={gainer === "blue" ? 12 : 0}
      fill={solid}
      fill-opacity="0.18"
      stroke={solid}
      stroke-width="2.4"
      stroke-dasharray="4 3"
    />
  );
}

export const PointChangeMark = ({ gained, palette }: { gained: boolean; palette: Palette }) => (
  <Badge text={gained ? "✓" : "×"} fill={gained ? palette.spawn : palette.alarm} palette={palette} />
);

export function Changed({ changes, position, palette }: Scene) {
  const point = (gained: boolean) => (at: XY) =>
    onBoard(position, at) && (
      <g key={at.join()} transform={`${onTile(at)} translate(-12 -12)`} data-changed={gained ? "gained" : "lost"}>
        <PointChangeMark {...{ gained, palette }} />
      </g>
    );
  return (
    <g pointer-events="none">
      {changes?.tiles.map(({ at, gainer }) => (
        <g key={at.join()} transform={onTile(at)} data-changed={gainer}>
          <ChangeMark {...{ gainer, palette }} />
        </g>
      ))}
      {changes?.gained.map(point(true))}
      {changes?.lost.map(point(false))}
    </g>
  );
}
