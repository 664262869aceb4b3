import { defaultView, figureLimits, type Step } from "../view/view.ts";
import { badValue, type Key, type Parsed } from "./key.ts";
import { entriesOf, lookKeys, readKeys, type Table, turnKey, writeKeys } from "./table.ts";

export const stepKeys: Table<Step> = { turn: turnKey, ...lookKeys };

const stepNames = Object.keys(stepKeys);
const { steps: _, ...defaults } = defaultView;
const defaultTexts = writeKeys(lookKeys, defaults);

/** A step that has this takes what it does not name from the defaults, and not from its figure. */
const whole = "whole";

type Written = Readonly<Record<string, unknown>>;

const isWritten = (value: unknown): value is Written =>
  typeof value === "object" &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every((each) => ["string", "number", "boolean"].includes(typeof each));

function parseStep({ [whole]: isWhole, ...written }: Written, name: string): Required<Parsed<Step>> {
  const texts = Object.fromEntries(Object.entries(written).map(([key, value]) => [key, String(value)]));
  const { values, problems } = readKeys(stepKeys, texts);
  const unknown = Object.keys(texts).filter((key) => !stepNames.includes(key));
  return {
    value: isWhole ? { ...defaults, ...values } : values,
    problems: [...unknown.map((key) => badValue(name, key, stepNames.join(", "))), ...problems],
  };
}

export const isWholeStep = (step: Step): boolean => entriesOf(lookKeys).every(([name]) => step[name] !== undefined);

function formatStep(step: Step): Written {
  const texts = writeKeys(stepKeys, step);
  if (!isWholeStep(step)) return texts;
  return {
    [whole]: true,
    ...Object.fromEntries(Object.entries(texts).filter(([key, text]) => text !== defaultTexts[key])),
  };
}

function listIn(text: string): unknown {
  try {
    return JSON.parse(text.trim() || "[]");
  } catch {
    return null;
  }
}

/** A JSON list with an object for each step, which spells its keys as a link does. */
export const stepsKey: Key<readonly Step[]> = {
  parse(text, name) {
    const list = listIn(text);
    if (!Array.isArray(list) || list.length > figureLimits.steps || !list.every(isWritten)) {
      const example = `[{"layers": "blue", "caption": "…"}, {"turn": 2}] ≤ ${figureLimits.steps}`;
      return { problems: [badValue(name, text.trim(), example)] };
    }
    const steps = list.map((written) => parseStep(written, name));
    return { value: steps.map(({ value }) => value), problems: steps.flatMap(({ problems }) => problems) };
  },
  format: (steps) => (steps.length > 0 ? JSON.stringify(steps.map(formatStep)) : ""),
  undoable: true,
};
