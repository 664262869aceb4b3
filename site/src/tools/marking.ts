import { batch, computed, signal } from "@preact/signals";
import { sameXY, type XY } from "../game/position.ts";
import { areaBetween, inArea } from "../view/area.ts";
import {
  formatMarks,
  type Mark,
  type MarkColour,
  markKinds,
  markLimits,
  tidyLabel,
  tilesOfMark,
} from "../view/marks.ts";
import { type Editable, inView } from "../work/work.ts";
import { createStroke } from "./gestures.ts";

export const markTools = [...markKinds, "erase"] as const;

export interface Pen {
  readonly tool: (typeof markTools)[number];
  readonly colour: MarkColour;
  readonly text: string;
}

const samePlace = (a: Mark, b: Mark) => a.kind === b.kind && `${tilesOfMark(a)}` === `${tilesOfMark(b)}`;
const same = (a: readonly Mark[], b: readonly Mark[]) => formatMarks(a) === formatMarks(b);

/** Where a stroke turns, and ends. Going back over a tile takes back what came after it. */
function cornersOf(stroke: readonly XY[]): XY[] {
  const tiles: XY[] = [];
  for (const at of stroke) {
    const before = tiles.findIndex((other) => sameXY(at, other));
    tiles.splice(before < 0 ? tiles.length : before, tiles.length, at);
  }
  return tiles.filter((_, i) => {
    const [last, next] = [tiles[i - 1], tiles[i + 1]];
    return last && (!next || (last[0] !== next[0] && last[1] !== next[1]));
  });
}

function isOn(mark: Mark, at: XY): boolean {
  const tiles = tilesOfMark(mark);
  if (mark.kind === "arrow") return tiles.some((tile) => sameXY(at, tile));
  return tiles.some((tile, i) => inArea(areaBetween(tile, tiles[i + 1] ?? tile), at));
}

function marksOf(from: XY, stroke: readonly XY[], { tool, colour, text }: Pen): Mark[] {
  const to = stroke.at(-1) ?? from;
  if (tool === "arrow") return sameXY(from, to) ? [] : [{ kind: tool, at: from, to, colour }];
  if (tool === "path") return sameXY(from, to) ? [] : [{ kind: tool, at: from, onward: cornersOf(stroke), colour }];
  if (tool === "region") {
    const area = areaBetween(from, to);
    return [{ kind: tool, at: area.from, to: area.to, colour }];
  }
  if (tool === "label") return tidyLabel(text) ? [{ kind: tool, at: to, colour, text: tidyLabel(text) }] : [];
  const tiles = stroke.filter((at, index) => stroke.findIndex((other) => sameXY(at, other)) === index);
  return tiles.map((at) => ({ kind: "highlight", at, colour }));
}

/** The marks after a stroke. A new mark replaces one in its place, and drawing just what is there takes it away. */
export function marksAfter(marks: readonly Mark[], stroke: readonly XY[], pen: Pen): readonly Mark[] {
  const [from] = stroke;
  if (!from) return marks;
  if (pen.tool === "erase") {
    return marks.filter((mark) => !stroke.some((at) => isOn(mark, at)));
  }
  const drawn = marksOf(from, stroke, pen);
  const others = marks.filter((mark) => !drawn.some((other) => samePlace(mark, other)));
  const repeated = drawn.every((mark) => marks.some((other) => same([mark], [other])));
  return repeated ? others : [...others, ...drawn];
}

export type Marking = ReturnType<typeof createMarking>;

/** The pen with which an author marks a board. */
export function createMarking({ work, change }: Editable) {
  const pen = signal<Pen>({ tool: "arrow", colour: "ink", text: "A" });
  const { tiles, gestures } = createStroke((_, offBoard): void => {
    const aimed = pen.value.tool === "arrow" || pen.value.tool === "label";
    commit(offBoard && aimed ? settled.value : shown.value);
  });
  const settled = computed(() => work.value.view.marks);
  const unlimited = computed(() => marksAfter(settled.value, tiles.value, pen.value));
  const overLimit = computed(() => unlimited.value.length > markLimits.marks);
  /** The marks, with the stroke that is being drawn. */
  const shown = computed(() => (overLimit.value ? unlimited.value.slice(0, markLimits.marks) : unlimited.value));
  /** The marks to which a stroke could not add all its own. */
  const full = signal<readonly Mark[] | null>(null);

  function commit(marks: readonly Mark[]): void {
    batch(() => {
      const refused = overLimit.value;
      if (!same(marks, settled.value)) change(inView({ marks }));
      full.value = refused ? settled.value : null;
    });
  }

  return { pen, gestures, shown, isFull: computed(() => full.value === settled.value), clear: () => commit([]) };
}
