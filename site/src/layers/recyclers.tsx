import { onTile, square } from "../board/geometry.ts";
import { scaled } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import type { Palette } from "../board/palette.ts";
import { answerTo, type Scene, tileOfTarget } from "../board/scene.ts";
import { Label, RecyclerMark } from "../board/symbols.tsx";
import { findAt, placeOf } from "../engine/analysis.ts";
import type { RecyclerSite } from "../engine/bridge.ts";
import type { Side } from "../game/position.ts";
import { signed, some } from "../text/format.ts";
import { evaluationQuestion } from "./evaluation.ts";
import { Stripes } from "./stripes.tsx";

/** Whether it gains a tile, as that is shown. */
export const pays = ({ change }: Pick<RecyclerSite, "change">): boolean => change >= 0.5;

const eatenOf = ({ owners }: RecyclerSite, side: Side) => owners.filter((owner) => owner === side).length;

const en = {
  name: "What each recycler would do",
  legend: { site: "Recycler: matter, value, tiles eaten" },
  site(site: RecyclerSite) {
    const shares = `${eatenOf(site, "blue")} of Blue’s, ${eatenOf(site, "red")} of Red’s`;
    const eaten = site.owners.length === 0 ? "no lasting tile" : `${some(site.owners.length, "tile")} (${shares})`;
    return `A recycler here brings ${site.matter} matter and turns ${eaten} to grass. It changes the expected margin by ${signed(site.change, 0)}.`;
  },
};
const ja: typeof en = {
  name: "リサイクラーの損得",
  legend: { site: "建設：マター、評価の変化、草になるマス" },
  site: (site) =>
    `ここにリサイクラーを建てると${site.matter}マターを得て、${site.owners.length}マス（青${eatenOf(site, "blue")}、赤${eatenOf(site, "red")}）が草になります。予想マス差の変化は${signed(site.change, 0)}です。`,
};
export const recyclerWords = { en, ja };

interface Shown {
  readonly sites: readonly RecyclerSite[];
  readonly pointed: RecyclerSite | undefined;
  readonly side: Side;
}

const paintOf = (owner: string | undefined, palette: Palette) =>
  owner === "blue" || owner === "red" ? palette[owner].solid : palette.faint;

/** The matter that a site brings, the change in value, and a chip for each tile that it eats: round if Blue's. */
function SiteMark({ matter, change, owners, palette }: Painted<Pick<RecyclerSite, "matter" | "change" | "owners">>) {
  const good = pays({ change });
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
        {matter}
      </Label>
      <Label y={0.5} size={11} fill={good ? palette.spawn : palette.ink}>
        {signed(change, 0)}
      </Label>
      {owners.map((owner, i) => (
        <rect
          key={i}
          x={6 * i - 3 * owners.length + 0.5}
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
function Sites({ sites, pointed, side, palette }: Painted<Shown>) {
  return (
    <g pointer-events="none">
      <g opacity={pointed ? 0.25 : undefined}>
        {sites.map((site) => (
          <g key={placeOf(site).join()} transform={onTile(placeOf(site))} data-site={placeOf(site).join()}>
            <SiteMark {...site} palette={palette} />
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
          <Stripes tiles={[at]} palette={palette} />
        </g>
      ))}
      {pointed && (
        <g transform={onTile(placeOf(pointed))}>
          <RecyclerMark side={side} palette={palette} planned />
        </g>
      )}
    </g>
  );
}

/** Those of an earlier edit would be on the wrong tiles. */
export function sitesIn(scene: Scene): readonly RecyclerSite[] {
  const evaluation = answerTo(evaluationQuestion, scene);
  return evaluation?.position === scene.position ? evaluation.recyclers : [];
}

/** What a recycler would do on each site. */
export const recyclersLayer: Layer<Shown> = {
  name: "recyclers",
  words: recyclerWords,
  control: { key: "layers", panel: "judgement" },
  asks: evaluationQuestion,
  shows(scene, target) {
    const [sites, at] = [sitesIn(scene), tileOfTarget(target) ?? scene.view.tile];
    return sites.length > 0 ? { sites, pointed: at ? findAt(sites, at) : undefined, side: scene.view.side } : null;
  },
  draws: { advice: Sites },
  leads: true,
  legend: ({ side, palette }, language) => [
    [
      scaled(0.78, <SiteMark matter={30} change={1} owners={[side]} palette={palette} />),
      recyclerWords[language].legend.site,
    ],
  ],
  explains(scene, at, language) {
    const site = findAt(sitesIn(scene), at);
    return [site && recyclerWords[language].site(site)];
  },
};
