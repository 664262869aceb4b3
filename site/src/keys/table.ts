import type { Problem } from "../engine/fault.ts";
import { levels } from "../engine/play.ts";
import { sides, type XY } from "../game/position.ts";
import { hideableNames, layerNames } from "../layers/switches.ts";
import { type Area, areaBetween } from "../view/area.ts";
import { solvers } from "../view/assignment.ts";
import { formatGoal, type Goal, parseGoal } from "../view/goal.ts";
import { type Letters, type RouteChoice, routeLooks } from "../view/letters.ts";
import { formatMarks, type Mark, parseMarks, tilesOfMark, tooManyMarks } from "../view/marks.ts";
import { formatPinned, parsePinned } from "../view/pinned.ts";
import { tidyWords, tilesIn } from "../view/spelling.ts";
import { figureLimits, techniques, type View } from "../view/view.ts";
import {
  badValue,
  type Key,
  lineOfText,
  oneName,
  oneNameOrNone,
  readTiles,
  readTurn,
  readTwoTiles,
  someNames,
  span,
  spelt,
} from "./key.ts";

export type Table<Values> = { readonly [Name in keyof Values]-?: Key<Exclude<Values[Name], undefined>> };

const undoable = <Value>(key: Key<Value>): Key<Value> => ({ ...key, undoable: true });

const tile: Key<XY | null> = {
  ...spelt<XY | null>({
    read: (text) => (readTiles(text)?.length === 1 ? readTiles(text)?.[0] : undefined),
    format: (at) => at?.join() ?? "",
    expected: "x,y",
    blank: null,
  }),
  tiles: (at) => (at ? [{ text: at.join(), tiles: [at] }] : []),
};

const pinned = spelt<View["pinned"]>({
  read: (text) => readTurn(text) ?? parsePinned(tidyWords(text)) ?? undefined,
  format: (value) => (value && typeof value === "object" ? formatPinned(value) : String(value ?? "")),
  expected: "1, 2, 3…",
  blank: null,
});

const marks: Key<readonly Mark[]> = {
  parse(text, name) {
    const { marks: value, unread, excess } = parseMarks(text);
    const example = 'arrow 1,2 3,2; highlight 4,4 red; label 5,0 "text"';
    const problems = unread.slice(0, 1).map((item) => badValue(name, item, example));
    return { value, problems: excess > 0 ? [...problems, tooManyMarks] : problems };
  },
  format: formatMarks,
  // A region is drawn as far as the board goes.
  tiles: (all) =>
    all.map((mark) => ({
      text: formatMarks([mark]),
      tiles: mark.kind === "region" ? [areaBetween(mark.at, mark.to).from] : tilesOfMark(mark),
    })),
};

/** As in "4,3,0,7,0 -": each route's first tile, its turn and its last tile. */
const letters = spelt<Letters>({
  read(text) {
    const words = tidyWords(text).split(" ");
    if (!words.every((word) => /^(-|\d{1,3}(,\d{1,3}){4})$/.test(word))) return undefined;
    return words.map((word) => {
      const [x = 0, y = 0, start = 0, toX = 0, toY = 0] = word.split(",").map(Number);
      return word === "-" ? null : { from: [x, y], start, to: [toX, toY] };
    });
  },
  format: (all) => all.map((ends) => (ends ? [ends.from, ends.start, ends.to].join() : "-")).join(" "),
  expected: "4,3,0,7,0 3,2,0,7,2",
  blank: [],
});

export const assignExample = "4,3 7,3 7,2; 3,4 6,4";

const assign = spelt({
  read: (text) => tidyWords(text.replace(/\s*\n\s*/g, " ")),
  format: String,
  expected: assignExample,
  blank: "",
});

const order = spelt<readonly XY[]>({
  read: readTiles,
  format: (tiles) => tiles.join(" "),
  expected: "7,0 7,1 7,2",
  blank: [],
});

const formatArea = (area: Area | null) => (area ? `${area.from} ${area.to}` : "");

const crop: Key<Area | null> = {
  ...spelt<Area | null>({
    read(text) {
      const corners = readTwoTiles(text);
      return corners && areaBetween(...corners);
    },
    format: formatArea,
    expected: "4,0 11,7",
    blank: null,
  }),
  // A crop may run past the board's edge.
  tiles: (area) => (area ? [{ text: formatArea(area), tiles: [area.from] }] : []),
};

const routeChoice = spelt<RouteChoice>({
  read(text) {
    const words: string[] = tidyWords(text).match(/\d+,\d+|[^ ,;]+/g) ?? [];
    const isLook = (word: string) => routeLooks.some((look) => look === word);
    if (!words.every((word) => isLook(word) || /^([a-z]{1,2}|\d+,\d+)$/.test(word))) return undefined;
    return words.map((word) => tilesIn(word)[0] ?? (isLook(word) ? word : word.toUpperCase()));
  },
  format: (choice) => choice.join(" "),
  expected: "A C 4,3 late",
  blank: [],
});

const way: Key<View["way"]> = {
  ...spelt<View["way"]>({
    read(text) {
      const ways = text
        .split(/[;；]/)
        .filter((each) => each.trim())
        .map(readTwoTiles);
      return ways.length <= figureLimits.ways && ways.every((ends) => ends !== undefined) ? ways : undefined;
    },
    format: (ways) => ways.map((ends) => ends.join(" ")).join("; "),
    expected: `1,2 7,3; 0,0 7,3 ≤ ${figureLimits.ways}`,
    blank: [],
  }),
  tiles: (ways) => ways.map((ends) => ({ text: ends.join(" "), tiles: ends })),
};

const goal: Key<Goal | null> = {
  ...spelt<Goal | null>({
    read: parseGoal,
    format: formatGoal,
    expected: "secure 3, first 2,0, farm, best, win",
    blank: null,
  }),
  tiles: (aim) => (aim?.kind === "first" ? [{ text: formatGoal(aim), tiles: [aim.at] }] : []),
};

/** The figure's mode says what it is, so the core reads it when it is used. */
const answer = spelt({
  read: (text) => (text.length <= figureLimits.answer ? text.trim() : undefined),
  format: String,
  expected: `≤ ${figureLimits.answer}`,
  blank: "",
});

/** The keys of a view, but for its steps, in the order of a link. Their names are in posts, so they never change. */
export const lookKeys: Table<Omit<View, "steps">> = {
  layers: { ...someNames(layerNames), writtenEmpty: true },
  use: { ...someNames(techniques), writtenEmpty: true },
  side: oneName(sides),
  hide: someNames(hideableNames),
  tile,
  pinned: undoable(pinned),
  marks: undoable(marks),
  level: oneNameOrNone(levels),
  letters: undoable(letters),
  solver: undoable(oneNameOrNone(solvers)),
  assign: undoable(assign),
  order: undoable(order),
  served: undoable(span),
  crop: undoable(crop),
  routes: undoable(routeChoice),
  focus: undoable(routeChoice),
  way: undoable(way),
  spread: undoable(span),
  heading: undoable(lineOfText(figureLimits.heading)),
  caption: undoable(lineOfText(figureLimits.caption)),
  switches: undoable(someNames([...new Set([...techniques, ...layerNames])])),
  goal: undoable(goal),
  hint: undoable(lineOfText(figureLimits.caption)),
  answer: undoable(answer),
};

export const turnKey: Key<number> = spelt({ read: readTurn, format: String, expected: "1, 2, 3…" });

/** Values as they are written, by the names of their keys. */
export type Texts = Readonly<Partial<Record<string, string>>>;

export const entriesOf = <Values>(table: Table<Values>) =>
  Object.entries(table) as [keyof Values & string, Key<unknown>][];

/** The values that some texts give for a table's keys, and what is wrong with the rest. Other names are passed over. */
export function readKeys<Values>(table: Table<Values>, texts: Texts) {
  const values: Partial<Values> = {};
  const problems: Problem[] = [];
  for (const [name, key] of entriesOf(table)) {
    const text = texts[name];
    const parsed = text === undefined ? {} : key.parse(text, name);
    if (parsed.value !== undefined) Object.assign(values, { [name]: parsed.value });
    problems.push(...(parsed.problems ?? []));
  }
  return { values, problems };
}

/** The text of each value that is there. */
export const writeKeys = <Values>(table: Table<Values>, values: Partial<Values>): Readonly<Record<string, string>> =>
  Object.fromEntries(
    entriesOf(table).flatMap(([name, key]) => (values[name] === undefined ? [] : [[name, key.format(values[name])]])),
  );
