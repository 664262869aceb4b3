import { batch, computed, signal } from "@preact/signals";
import { formatMarks, type Mark, type MarkColour, markKinds, markLimits, tidyLabel } from "../board/authored.ts";
import type { Gestures } from "../board/input.ts";
import { sameXY, type XY } from "../game/position.ts";
import { type Editable, inView } from "../work/work.ts";

export const markTools = [...markKinds, "erase"] as const;

export interface Pen {
  readonly tool: (typeof markTools)[number];
  readonly colour: MarkColour;
  readonly text: string;
}

const endOf = (mark: Mark) => (mark.kind === "arrow" ? mark.to : mark.at);
const samePlace = (a: Mark, b: Mark) => a.kind === b.kind && sameXY(a.at, b.at) && sameXY(endOf(a), endOf(b));
const same = (a: readonly Mark[], b: readonly Mark[]) => formatMarks(a) === formatMarks(b);

function marksOf(from: XY, stroke: readonly XY[], { tool, colour, text }: Pen): Mark[] {
  const to = stroke.at(-1) ?? from;
  if (tool === "arrow") return sameXY(from, to) ? [] : [{ kind: tool, at: from, to, colour }];
  if (tool === "label") return tidyLabel(text) ? [{ kind: tool, at: to, colour, text: tidyLabel(text) }] : [];
  const tiles = stroke.filter((at, index) => stroke.findIndex((other) => sameXY(at, other)) === index);
  return tiles.map((at) => ({ kind: "highlight", at, colour }));
}

/** The marks after a stroke. A new mark replaces one in its place, and drawing just what is there takes it away. */
export function withStroke(marks: readonly Mark[], stroke: readonly XY[], pen: Pen): readonly Mark[] {
  const [from] = stroke;
  if (!from) return marks;
  if (pen.tool === "erase") {
    return marks.filter((mark) => !stroke.some((at) => sameXY(at, mark.at) || sameXY(at, endOf(mark))));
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
  const stroke = signal<readonly XY[]>([]);
  const settled = computed(() => work.value.view.marks);
  const unlimited = computed(() => withStroke(settled.value, stroke.value, pen.value));
  const overLimit = computed(() => unlimited.value.length > markLimits.marks);
  /** The marks, with the stroke that is being drawn. */
  const shown = computed(() => (overLimit.value ? unlimited.value.slice(0, markLimits.marks) : unlimited.value));
  /** The marks to which a stroke could not add all its own. */
  const full = signal<readonly Mark[] | null>(null);

  function commit(marks: readonly Mark[]): void {
    batch(() => {
      const refused = overLimit.value;
      stroke.value = [];
      if (!same(marks, settled.value)) change(inView({ marks }));
      full.value = refused ? settled.value : null;
    });
  }

  const gestures: Gestures = {
    grabs: () => true,
    begin(at) {
      stroke.value = [at];
    },
    extend(at) {
      stroke.value = [...stroke.value, at];
    },
    end(offBoard) {
      const aimed = pen.value.tool === "arrow" || pen.value.tool === "label";
      commit(offBoard && aimed ? settled.value : shown.value);
    },
    cancel() {
      stroke.value = [];
    },
  };

  return { pen, gestures, shown, isFull: computed(() => full.value === settled.value), clear: () => commit([]) };
}
