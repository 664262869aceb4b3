import { batch, computed, signal } from "@preact/signals";
import type { Gestures } from "../board/input.ts";
import { concerns, type Findings, findAt, type Point, type Route } from "../engine/analysis.ts";
import { byContent } from "../engine/ask.ts";
import { sameXY, tileAt, type XY } from "../game/position.ts";
import { type Assignment, assignmentIn, assignmentOf, pinsIn, solverOf } from "../view/assignment.ts";
import { lettersOf } from "../view/letters.ts";
import { tilesIn } from "../view/spelling.ts";
import { type Editable, inView } from "../work/work.ts";

export const assignTools = ["route", "spawn", "block", "pin", "order", "erase"] as const;
export type AssignTool = (typeof assignTools)[number];

/** The user's routes, and the index of the one that a tap on a point adds to. */
interface Pins {
  readonly pins: readonly string[];
  readonly chosen: number | null;
}

/** A stroke is read against the analysis that it began on, which it goes on to change. */
interface Stroke {
  readonly tiles: readonly XY[];
  readonly findings: Findings;
}

/** The points that a robot can be sent to. */
export type Goals = (point: Point) => boolean;

const notOwned: Goals = ({ status }) => status !== "owned";

const startOf = (pin = ""): XY | null => tilesIn(pin)[0] ?? null;
const endOf = (pin: string): XY | null => tilesIn(pin).at(-1) ?? null;
const isSpawn = (pin: string) => pin.includes("spawn");
const robotsIn = (pin: string) => (isSpawn(pin) || pin.includes("block") ? 0 : Number(pin.match(/(\d+)x/)?.[1] ?? 1));
const added = (pins: readonly string[], pin: string): Pins => ({ pins: [...pins, pin], chosen: pins.length });

function robotsOn({ position, settings }: Findings, at: XY): number {
  const { owner, robots } = tileAt(position, at);
  return owner === settings.side ? robots : 0;
}

/** A spawn, on the turn after its tile is first painted. */
function spawnOn({ position, settings, analysis }: Findings, at: XY): string {
  const painted = analysis.routes.flatMap(({ start, path }) =>
    path.flatMap((tile, i) => (sameXY(tile, at) ? start + i : [])),
  );
  const later = tileAt(position, at).owner !== settings.side && painted.length > 0;
  return `spawn${later ? `@${Math.min(...painted) + 1}` : ""} ${at}`;
}

/** A route, after those that it cannot do without: the one that paints the tile of its spawn, and so on. */
function withPainters(route: Route, findings: Findings): Route[] {
  const [site] = route.path;
  if (!site || route.start === 0 || tileAt(findings.position, site).owner === findings.settings.side) return [route];
  const painters = findings.analysis.routes.filter(({ start, path }) =>
    path.some((tile, i) => sameXY(tile, site) && start + i < route.start),
  );
  const painter = painters.find(({ pinned }) => pinned) ?? painters.find(({ role }) => role !== "rest") ?? painters[0];
  return painter ? [...withPainters(painter, findings), route] : [route];
}

/** Two robots of a stack may have the same route. */
const withoutOne = (pins: readonly string[], pin: string): readonly string[] =>
  pins.includes(pin) ? pins.toSpliced(pins.indexOf(pin), 1) : pins;

/** Takes up a free robot on a tile, or else starts afresh the first route from there. Null if there is neither. */
function takeUp(pins: readonly string[], findings: Findings, at: XY): Pins | null {
  const here = pins.filter((pin) => sameXY(startOf(pin), at) && !pin.includes("block"));
  if (here.reduce((sum, pin) => sum + robotsIn(pin), 0) < robotsOn(findings, at)) return added(pins, `${at}`);
  const again = here.find((pin) => tilesIn(pin).length === 1) ?? here[0];
  if (again === undefined) return null;
  const head = again.match(/spawn(@\d+)? /)?.[0] ?? "";
  return added(pins.toSpliced(pins.indexOf(again), 1), `${head}${at}`);
}

/** Without chains a robot has one point, so the last one asked for takes the place of any other. */
function sentOn({ pins, chosen }: Pins, points: readonly XY[], { settings }: Findings): Pins {
  const pin = chosen === null ? undefined : pins[chosen];
  if (chosen === null || !pin) return { pins, chosen: null };
  if (settings.noChains && points.length > 0) {
    return {
      pins: pins.with(chosen, `${pin.match(/^.*?\d+,\d+/)?.[0].replace(/^rest /, "")} ${points.at(-1)}`),
      chosen,
    };
  }
  const fresh = points.map(String).filter((at, i, all) => all.indexOf(at) === i && !pin.split(" ").includes(at));
  return { pins: pins.with(chosen, [pin.replace(/^rest /, ""), ...fresh].join(" ")), chosen };
}

/** The pins after a stroke, or null if it only selects its tile. */
function pinsAfter(before: Pins, { tiles: stroke, findings }: Stroke, tool: AssignTool, isGoal: Goals): Pins | null {
  const [from, ...onward] = stroke;
  if (!from) return null;
  const { pins, chosen } = before;
  const isPoint = (at: XY) => findAt(findings.analysis.points.filter(isGoal), at) !== undefined;
  // A drag that meets no point asks for its last tile, so that the user is told why that earns nothing.
  const points = onward.some(isPoint) ? onward.filter(isPoint) : onward.slice(-1);
  const without = (unwanted: (pin: string) => boolean) => ({
    pins: pins.filter((pin) => !unwanted(pin)),
    chosen: null,
  });

  if (tool === "erase") return without((pin) => tilesIn(pin).some((tile) => stroke.some((at) => sameXY(at, tile))));
  if (tool === "spawn") return sentOn(added(pins, spawnOn(findings, from)), points, findings);
  if (tool === "block") {
    const block = `block ${from}`;
    return pins.includes(block) ? without((pin) => pin === block) : { pins: [...pins, block], chosen: null };
  }
  if (tool === "pin") {
    const { routes } = findings.analysis;
    const here = routes.filter((route) => concerns(route, from));
    const route =
      here.find(({ pinned }) => !pinned) ?? here[0] ?? routes.find(({ path }) => path.some((at) => sameXY(at, from)));
    if (!route) return null;
    if (!route.pinned) {
      const needed = withPainters(route, findings).filter(({ pinned }) => !pinned);
      return { pins: [...pins, ...needed.map(({ assign }) => assign)], chosen: null };
    }
    const freed = routes.filter((other) => other.pinned && withPainters(other, findings).includes(route));
    return { pins: freed.reduce((left, { assign }) => withoutOne(left, assign), pins), chosen: null };
  }

  const taken = takeUp(pins, findings, from);
  if (taken) return sentOn(taken, points, findings);
  const ending = pins.findLastIndex((pin) => sameXY(endOf(pin), from) && !pin.includes("block"));
  if (ending >= 0 && onward.length > 0) return sentOn({ pins, chosen: ending }, points, findings);
  if (ending >= 0 && ending === chosen)
    return { pins: pins.with(ending, pins[ending]?.replace(/ \S+$/, "") ?? ""), chosen };
  return chosen !== null && isPoint(from) ? sentOn(before, [from, ...onward.filter(isPoint)], findings) : null;
}

/** The order of `nearest` after a stroke. A tap on a point that is in it takes that out. */
function orderAfter(order: readonly XY[], { tiles, findings }: Stroke): readonly XY[] {
  const isIn = (list: readonly XY[], at: XY) => list.some((other) => sameXY(other, at));
  if (tiles.length === 1 && tiles.every((at) => isIn(order, at))) return order.filter((at) => !isIn(tiles, at));
  const points = tiles.filter((at) => isIn(findings.analysis.queue, at));
  return [...order, ...points].filter((at, i, all) => !isIn(all.slice(0, i), at));
}

/** An assignment with other pins, in which each robot keeps its letter. */
function withPins(before: Assignment, pins: readonly string[], { analysis }: Findings): Assignment {
  const [solver, old] = [solverOf(before), pinsIn(before.assign)];
  // With no solver the letters go in the order of the pins, which is often as it was.
  const inPlace = old.every((pin, i) => sameXY(startOf(pin), startOf(pins[i])));
  const needless = solver ? `${pins}` === `${old}` : inPlace;
  const letters = needless ? before.letters : lettersOf(analysis.routes, before.letters);
  return assignmentOf(pins, solver, { ...before, letters });
}

export type Assigning = ReturnType<typeof createAssigning>;

/** The tools with which a user assigns the robots. `findings` gives the analysis on show. */
export function createAssigning(
  { work, change }: Editable,
  findings: () => Findings | null,
  tap: (at: XY) => void,
  isGoal = notOwned,
) {
  const settled = byContent(() => assignmentIn(work.value.view));
  const solver = computed(() => solverOf(settled.value));
  const wanted = signal<AssignTool>("route");
  /** Only a solver has routes to pin, and only `nearest` an order. */
  const offered = computed(() =>
    assignTools.filter((tool) => (tool === "order" ? solver.value === "nearest" : tool !== "pin" || solver.value)),
  );
  const tool = computed(() => (offered.value.includes(wanted.value) ? wanted.value : "route"));
  /** The route that was last added to. It is let go once anything else changes the assignment. */
  const last = signal<{ assignment: Assignment; chosen: number | null } | null>(null);
  const stroke = signal<Stroke | null>(null);

  const outcome = computed(() => {
    const assignment = settled.value;
    const chosen = last.value?.assignment === assignment ? last.value.chosen : null;
    if (!stroke.value) return { assignment, chosen };
    if (tool.value === "order") {
      return { assignment: { ...assignment, order: orderAfter(assignment.order, stroke.value) }, chosen: null };
    }
    const after = pinsAfter({ pins: pinsIn(assignment.assign), chosen }, stroke.value, tool.value, isGoal);
    return after && { assignment: withPins(assignment, after.pins, stroke.value.findings), chosen: after.chosen };
  });

  function set(assignment: Assignment, group?: string): void {
    change(inView(assignment), group);
  }

  const gestures: Gestures = {
    grabs(at) {
      const now = findings();
      const starts = (pin: string) => sameXY(startOf(pin), at) || sameXY(endOf(pin), at);
      return (
        tool.value !== "route" || (now !== null && robotsOn(now, at) > 0) || pinsIn(settled.value.assign).some(starts)
      );
    },
    begin(at) {
      const now = findings();
      stroke.value = now && { tiles: [at], findings: now };
    },
    extend(at) {
      stroke.value &&= { ...stroke.value, tiles: [...stroke.value.tiles, at] };
    },
    end(offBoard) {
      const [after, tiles] = [outcome.value, stroke.value?.tiles];
      batch(() => {
        stroke.value = null;
        if (offBoard || !tiles) return;
        if (after) set(after.assignment);
        else if (tiles.length === 1 && tiles[0]) tap(tiles[0]);
        last.value = { assignment: settled.value, chosen: after?.chosen ?? null };
        if (tool.value === "spawn") wanted.value = "route";
      });
    },
    cancel() {
      stroke.value = null;
    },
  };

  return {
    ...{ gestures, solver, offered, tool, set },
    setTool(next: AssignTool): void {
      wanted.value = next;
    },
    /** The assignment, with the stroke that is being drawn. */
    shown: computed(() => outcome.value?.assignment ?? settled.value),
    /** Where the route starts that a tap on a point adds to. */
    chosen: computed(() => startOf(pinsIn(outcome.value?.assignment.assign ?? "")[outcome.value?.chosen ?? -1])),
  };
}
