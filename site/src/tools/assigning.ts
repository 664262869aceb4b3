import { batch, computed, signal } from "@preact/signals";
import { type Assignment, assignmentOf, pinsIn, solverOf } from "../board/assignment.ts";
import type { Gestures } from "../board/input.ts";
import { concerns } from "../board/scene.ts";
import { tilesIn } from "../board/spelling.ts";
import { type Findings, findAt, type Route } from "../engine/analysis.ts";
import { sameXY, tileAt, type XY } from "../game/position.ts";
import { type Editable, inView } from "../work/work.ts";

export const assignTools = ["route", "spawn", "block", "pin", "order", "erase"] as const;
export type AssignTool = (typeof assignTools)[number];

/** The user's routes, and the index of the one that a tap on a point adds to. */
interface Pins {
  readonly pins: readonly string[];
  readonly chosen: number | null;
}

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

function sentOn({ pins, chosen }: Pins, points: readonly XY[]): Pins {
  const pin = chosen === null ? undefined : pins[chosen];
  if (chosen === null || !pin) return { pins, chosen: null };
  const fresh = points.map(String).filter((at, i, all) => all.indexOf(at) === i && !pin.split(" ").includes(at));
  return { pins: pins.with(chosen, [pin.replace(/^rest /, ""), ...fresh].join(" ")), chosen };
}

/** The pins after a stroke, or null if it only selects its tile. */
export function withStroke(before: Pins, findings: Findings, stroke: readonly XY[], tool: AssignTool): Pins | null {
  const [from, ...onward] = stroke;
  if (!from) return null;
  const { pins, chosen } = before;
  const isPoint = (at: XY) => (findAt(findings.analysis.points, at)?.status ?? "owned") !== "owned";
  // A drag that meets no point asks for its last tile, so that the user is told why that earns nothing.
  const points = onward.some(isPoint) ? onward.filter(isPoint) : onward.slice(-1);
  const without = (unwanted: (pin: string) => boolean) => ({
    pins: pins.filter((pin) => !unwanted(pin)),
    chosen: null,
  });

  if (tool === "erase") return without((pin) => tilesIn(pin).some((tile) => stroke.some((at) => sameXY(at, tile))));
  if (tool === "spawn") return sentOn(added(pins, spawnOn(findings, from)), points);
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
  if (taken) return sentOn(taken, points);
  const ending = pins.findLastIndex((pin) => sameXY(endOf(pin), from) && !pin.includes("block"));
  if (ending >= 0 && onward.length > 0) return sentOn({ pins, chosen: ending }, points);
  if (ending >= 0 && ending === chosen)
    return { pins: pins.with(ending, pins[ending]?.replace(/ \S+$/, "") ?? ""), chosen };
  return chosen !== null && isPoint(from) ? sentOn(before, [from, ...onward.filter(isPoint)]) : null;
}

/** The order of `nearest` after a stroke. A tap on a point that is in it takes that out. */
function withOrdered(order: string, findings: Findings, stroke: readonly XY[]): string {
  const before = tilesIn(order).map(String);
  const points = stroke.filter((at) => findings.analysis.queue.some((point) => sameXY(point, at))).map(String);
  const after =
    stroke.length === 1 && before.includes(`${stroke[0]}`)
      ? before.filter((at) => at !== `${stroke[0]}`)
      : [...before, ...points];
  return [...new Set(after)].join(" ");
}

export type Assigning = ReturnType<typeof createAssigning>;

/** The tools with which a user assigns the robots. `findings` gives the analysis on show. */
export function createAssigning({ work, change }: Editable, findings: () => Findings | null, tap: (at: XY) => void) {
  const settled = computed(() => work.value.view.assignment);
  const solver = computed(() => solverOf(settled.value));
  const wanted = signal<AssignTool>("route");
  /** Only a solver has routes to pin, and only `nearest` an order. */
  const offered = computed(() =>
    assignTools.filter((tool) => (tool === "order" ? solver.value === "nearest" : tool !== "pin" || solver.value)),
  );
  const tool = computed(() => (offered.value.includes(wanted.value) ? wanted.value : "route"));
  /** The route that was last added to. It is let go once anything else changes the assignment. */
  const last = signal<{ assignment: Assignment; chosen: number | null } | null>(null);
  /** A stroke is read against the analysis that it began on, which it goes on to change. */
  const stroke = signal<{ tiles: readonly XY[]; findings: Findings } | null>(null);

  const outcome = computed(() => {
    const assignment = settled.value;
    const chosen = last.value?.assignment === assignment ? last.value.chosen : null;
    if (!stroke.value) return { assignment, chosen };
    const { tiles, findings } = stroke.value;
    if (tool.value === "order") {
      return { assignment: { ...assignment, order: withOrdered(assignment.order, findings, tiles) }, chosen: null };
    }
    const after = withStroke({ pins: pinsIn(assignment.assign), chosen }, findings, tiles, tool.value);
    return after && { assignment: assignmentOf(after.pins, solver.value, assignment), chosen: after.chosen };
  });

  function set(assignment: Assignment, step?: string): void {
    if (JSON.stringify(assignment) !== JSON.stringify(settled.peek())) change(inView({ assignment }), step);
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
