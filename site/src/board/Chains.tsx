import type { ChainLink } from "../engine/analysis.ts";
import { sameXY } from "../game/position.ts";
import { arrowhead, beside, centreOf, pair, toward } from "./geometry.ts";
import type { Overlay, Target } from "./scene.ts";

/** Bowed arrows, so that a link and its reverse lie apart, and clear of the routes. */
function Links({ links, colour, width }: { links: readonly ChainLink[]; colour: string; width: number }) {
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
      <path d={lines} fill="none" stroke={colour} stroke-width={width} />
      <path d={heads} fill={colour} />
    </>
  );
}

/** The chain graph. Pointing at a point lights the links that leave it. */
export function Chains({ findings, palette, target }: Overlay & { target: Target | null }) {
  const { chains } = findings.analysis;
  const lit = target && "tile" in target ? chains.filter((link) => sameXY(link.from, target.tile)) : [];
  return (
    <g data-layer="chains">
      <g opacity={lit.length > 0 ? 0.2 : 0.75}>
        <Links links={chains} colour={palette.ink} width={1} />
      </g>
      <Links links={lit} colour={palette.ink} width={1.8} />
    </g>
  );
}
