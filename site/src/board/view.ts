import type { Settings } from "../engine/analysis.ts";
import { onBoard, type Side, type Size, type XY } from "../game/position.ts";
import { type Assignment, assignmentKeys, assignmentSettings, usualAssignment } from "./assignment.ts";
import { formatMarks, type Mark, parseMarks } from "./authored.ts";
import { type Composition, compositionKeys, uncomposed } from "./composition.ts";
import { formatPinned, type Pinned, parsePinned } from "./pinned.ts";
import { readValues } from "./spelling.ts";

// These names are in links, so they never change.
export const layerNames = [
  "points",
  "routes",
  "first",
  "blue",
  "red",
  "to",
  "grass",
  "chains",
  "bot",
  "bar",
  "better",
  "recyclers",
  "changes",
] as const;
export const stepNames = ["chains", "spawns", "late"] as const;
/** What is drawn unless it is left out: the scrap's numbers, the turn's orders, the stripes of coming grass,
 * the routes of spare robots, the rulers, the legend and, in the playground, the bot's judgement. */
export const partNames = ["scrap", "orders", "stripes", "spare", "coordinates", "legend", "judge"] as const;

export type Part = (typeof partNames)[number];
export type Layer = (typeof layerNames)[number];
/** A step of the method that the assignment may use. */
export type Step = (typeof stepNames)[number];

/** How a position is looked at. */
export interface View {
  readonly layers: readonly Layer[];
  readonly hidden: readonly Part[];
  readonly steps: readonly Step[];
  readonly side: Side;
  readonly selected: XY | null;
  readonly pinned: Pinned | null;
  readonly marks: readonly Mark[];
  readonly assignment: Assignment;
  readonly composition: Composition;
}

export const defaultView: View = {
  layers: ["points", "routes", "first"],
  hidden: [],
  // Late robots double the arrows, which is too much for a first look.
  steps: ["chains", "spawns"],
  side: "blue",
  selected: null,
  pinned: null,
  marks: [],
  assignment: usualAssignment,
  composition: uncomposed,
};

/** What a user makes in a view, as against what they switch on. Undo covers it. */
const made = ["marks", "pinned", "assignment", "composition"] as const;

export const madeIn = (view: View): Partial<View> => Object.fromEntries(made.map((key) => [key, view[key]]));
export const isViewEdit = (a: View, b: View): boolean => made.some((key) => a[key] !== b[key]);

/** A resize or an undo can take the selected tile away. */
export const viewOn = (board: Size, view: View): View =>
  view.selected && !onBoard(board, view.selected) ? { ...view, selected: null } : view;

export const withLayer = (view: View, layer: Layer, on: boolean): View => ({
  ...view,
  layers: layerNames.filter((name) => (name === layer ? on : view.layers.includes(name))),
});

/** The three plans that a turn of a game can show: its orders, the method's race, and the bot's turn. */
export const stories = ["played", "race", "bot"] as const;
export type Story = (typeof stories)[number];

const storyLayers: Record<Story, readonly Layer[]> = { played: [], race: defaultView.layers, bot: ["bot"] };
const inAnyStory: readonly Layer[] = [...Object.values(storyLayers).flat(), "better"];

/** Shows one plan and neither of the others. Distances and the like stay as they are. */
export const withStory = (view: View, story: Story): View => ({
  ...view,
  layers: layerNames.filter((name) => (inAnyStory.includes(name) ? storyLayers[story] : view.layers).includes(name)),
  hidden: partNames.filter((name) => (name === "orders" ? story !== "played" : view.hidden.includes(name))),
});

/** Null if the view shows several plans, or none. */
export function storyOf({ layers, hidden }: View, hasOrders: boolean): Story | null {
  const [race, bot] = [layers.includes("routes"), layers.includes("bot")];
  const shown = { played: !hidden.includes("orders") && (hasOrders || !(race || bot)), race, bot };
  const [story = null, other] = stories.filter((name) => shown[name]);
  return other ? null : story;
}

export function settingsFor({ layers, steps, side, selected, assignment }: View): Settings {
  return {
    ...assignmentSettings(assignment),
    side,
    noChains: !steps.includes("chains"),
    noSpawns: !steps.includes("spawns"),
    noLate: !steps.includes("late"),
    to: (layers.includes("to") && selected) || undefined,
    chainGraph: layers.includes("chains"),
  };
}

/** Escapes all that Markdown or a chat app would take for the end of a link, or for emphasis. */
export const escapeValue = (text: string) =>
  encodeURIComponent(text)
    .replace(/[!'()*~_]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/\.$/, "%2E")
    .replaceAll("%20", "+")
    .replace(/%2C(?!$)/g, ",");

/** All of a view's keys, with their values. */
export const keysOfView = (view: View): Readonly<Record<string, string>> => ({
  layers: view.layers.join(),
  use: view.steps.join(),
  side: view.side,
  hide: view.hidden.join(),
  tile: view.selected?.join() ?? "",
  pinned: view.pinned ? formatPinned(view.pinned) : "",
  marks: formatMarks(view.marks),
  ...view.assignment,
  ...view.composition,
});

export const viewNames = Object.keys(keysOfView(defaultView));

/** Writes a view as a link's keys. It leaves out no default, so that a link outlives a change of defaults. */
export const formatView = (view: View): string =>
  Object.entries(keysOfView(view))
    .filter(([name, value]) => value || name === "layers" || name === "use")
    .map(([name, value]) => `${name}=${escapeValue(value)}`)
    .join("&");

/** Reads a link's keys. What is missing or unknown falls back on the default. */
export function parseView(keys: string): View {
  const params = new URLSearchParams(keys);
  const names = <T extends string>(key: string, known: readonly T[]) => {
    const words = params
      .get(key)
      ?.toLowerCase()
      .split(/[\s,]+/);
    return words && known.filter((name) => words.includes(name));
  };
  const tile = params.get("tile")?.match(/^(\d{1,2}),(\d{1,2})$/);
  return {
    layers: names("layers", layerNames) ?? defaultView.layers,
    hidden: names("hide", partNames) ?? [],
    steps: names("use", stepNames) ?? defaultView.steps,
    side: params.get("side") === "red" ? "red" : "blue",
    selected: tile ? [Number(tile[1]), Number(tile[2])] : null,
    pinned: parsePinned(params.get("pinned") ?? ""),
    marks: parseMarks(params.get("marks") ?? "").marks,
    assignment: readValues(assignmentKeys, params),
    composition: readValues(compositionKeys, params),
  };
}

export const withAssignment = (view: View, change: Partial<Assignment>): View => ({
  ...view,
  assignment: { ...view.assignment, ...change },
});

export const withComposition = (view: View, change: Partial<Composition>): View => ({
  ...view,
  composition: { ...view.composition, ...change },
});
