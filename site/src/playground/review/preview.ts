import type { SideTurn, Subject } from "../../board/scene.ts";
import type { Position } from "../../game/position.ts";
import { betterLayer } from "../../layers/better.tsx";
import { withLayer } from "../../layers/switches.ts";

/** A turn that is being pointed at in a list, and the position that it is for. */
export type Previewed = SideTurn & { readonly position: Position };

export function withPreview(subject: Subject, previewed: Previewed | null): Subject {
  if (previewed?.position !== subject.position) return subject;
  const { side, commands } = previewed;
  return { ...subject, view: withLayer(subject.view, betterLayer, true), previewed: { side, commands } };
}
