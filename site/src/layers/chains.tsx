import { arrowhead, beside, centreOf, pair, toward } from "../board/geometry.ts";
import { entryIf } from "../board/Legend.tsx";
import type { Layer, Painted } from "../board/layer.ts";
import { tileOfTarget } from "../board/scene.ts";
import type { ChainLink } from "../engine/analysis.ts";
import { sameXY, type XY } from "../game/position.ts";
import { some } from "../text/format.ts";

const en = {
  name: "Chain graph",
  legend: { link: "Can go on in time" },
  onward: (count: number) => `A robot that secures it can go on to ${some(count, "next point")} in time.`,
};
const ja: typeof en = {
  name: "連鎖グラフ",
  legend: { link: "続けて間に合う点" },
  onward: (count) => `ここを確保したロボットが次に間に合う点は${count}個あります。`,
};
const words = { en, ja };

interface Shown {
  readonly links: readonly ChainLink[];
  readonly pointed: XY | null;
}

/** Bowed arrows, so that a link and its reverse lie apart, and clear of the routes. */
function Links({
  links,
  width,
  palette,
}: Painted<{ links: readonly Pick<ChainLink, "from" | "to">[]; width: number }>) {
  let lines = "";
  let heads = "";
  // The graph has a node for each turn of arrival; the board has one place for each point.
  for (const link of new Map(links.map((link) => [`${link.from} ${link.to}`, link])).values()) {
    const [from, to] = [centreOf(link.from), centreOf(link.to)];
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const control = beside(toward(from, to, length / 2), to, 13 + length / 10);
    lines += `M${pair(toward(from, control, 11))}Q${pair(control)} ${pair(toward(to, control, 15))}`;
    heads += arrowhead(control, toward(to, control, 11.5), 5);
  }
  return (
    <>
      <path d={lines} fill="none" stroke={palette.ink} stroke-width={width} />
      <path d={heads} fill={palette.ink} />
    </>
  );
}

const leaving = (links: readonly ChainLink[], at: XY | null) => links.filter(({ from }) => sameXY(from, at));

function Graph({ links, pointed, palette }: Painted<Shown>) {
  const lit = leaving(links, pointed);
  return (
    <g data-layer="chains">
      <g opacity={lit.length > 0 ? 0.2 : 0.75}>
        <Links {...{ links, palette }} width={1} />
      </g>
      <Links links={lit} palette={palette} width={1.8} />
    </g>
  );
}

/** The chain graph. Pointing at a point lights the links that leave it. */
export const chainsLayer: Layer<Shown> = {
  name: "chains",
  words,
  control: { key: "layers", panel: "layers" },
  settings: () => ({ chainGraph: true }),
  shows: ({ findings }, target) => findings && { links: findings.analysis.chains, pointed: tileOfTarget(target) },
  draws: { graph: Graph },
  fades: true,
  legend: ({ links, palette }, language) =>
    entryIf(
      links.length,
      <g transform="scale(1.15) translate(-40 -11)">
        <Links links={[{ from: [0, 0], to: [1, 0] }]} width={1.2} palette={palette} />
      </g>,
      words[language].legend.link,
    ),
  explains({ findings }, at, language) {
    const onward = new Set(leaving(findings?.analysis.chains ?? [], at).map(({ to }) => to.join()));
    return [onward.size > 0 && words[language].onward(onward.size)];
  },
};
