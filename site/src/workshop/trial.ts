import type { Findings, Grid, Point } from "../engine/analysis.ts";
import type { Miss } from "../engine/bridge.ts";
import type { BadPiece, Skip, Turn } from "../engine/play.ts";
import type { Position, Side, XY } from "../game/position.ts";
import type { Trouble } from "../mybot/sources.ts";

/** One way in which a result differs from the core's. Values are spelt as JavaScript spells them. */
export type Flaw = { readonly at?: XY } & (
  | { readonly kind: "distance"; readonly side: Side; readonly yours: string; readonly right: string }
  | { readonly kind: "grass" | "lead" | "deadline"; readonly yours: string; readonly right: string }
  | { readonly kind: "noPoint" | "missingPoint" | "twice" | "open" | "idle" }
  | { readonly kind: "beaten"; readonly score: number; readonly best: number }
  | { readonly kind: "miss"; readonly miss: Miss }
  | { readonly kind: "skipped"; readonly skip: Skip }
  | { readonly kind: "bad"; readonly bad: BadPiece }
);

export type ListedPoint = Pick<Point, "x" | "y" | "kind" | "lead">;

/** What a user's code has worked out, right or wrong. Each field has its layer. */
export interface Worked {
  /** Of the one side that is on show. */
  readonly distances?: { readonly side: Side; readonly grid: Grid };
  readonly grassAt?: Grid;
  readonly points?: readonly ListedPoint[];
  /** What the core makes of the user's routes. */
  readonly assignment?: Findings;
  readonly turn?: Turn;
}

/** A user's result on a board, as it is drawn and judged. */
export interface Judged {
  readonly flaws: readonly Flaw[];
  readonly worked: Worked;
}

/** One run of a user's code on one board. */
export interface Trial extends Judged {
  readonly position: Position;
  readonly log: readonly string[];
  readonly trouble?: Trouble;
  readonly isTypeScript?: boolean;
}

export const isRight = ({ flaws, trouble }: Trial): boolean => !trouble && flaws.length === 0;

/** Whether it is something not yet done, which is no mistake while the code is being written. */
export const isOmission = (flaw: Flaw): boolean =>
  ["missingPoint", "open", "idle"].includes(flaw.kind) || ("yours" in flaw && flaw.yours === "Infinity");
