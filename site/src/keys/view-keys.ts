import type { Problem } from "../engine/fault.ts";
import { unrolledSteps, viewAt } from "../view/steps.ts";
import { defaultView, figureLimits, type Step, type View } from "../view/view.ts";
import { badValue } from "./key.ts";
import { isWholeStep, stepsKey } from "./steps-key.ts";
import { entriesOf, lookKeys, readKeys, type Table, type Texts, writeKeys } from "./table.ts";

export const viewKeys: Table<View> = { ...lookKeys, steps: stepsKey };

/** A whole step names every key, so it follows a change of its figure's only where the two agreed. */
function following(figure: View, changes: Partial<View>, step: Step): Step {
  if (!isWholeStep(step)) return step;
  const own = differingKeys(figure, viewAt(figure, step));
  const shared = entriesOf(lookKeys).filter(([name]) => name in changes && !own.includes(name));
  return { ...step, ...Object.fromEntries(shared.map(([name]) => [name, changes[name]])) };
}

/** A view with the keys that some texts name. A value that cannot be used changes nothing, and is among the problems. */
export function readView(texts: Texts, from = defaultView): { view: View; problems: Problem[] } {
  const { values, problems } = readKeys(viewKeys, texts);
  const view = { ...from, steps: from.steps.map((step) => following(from, values, step)), ...values };
  const [count, most] = [unrolledSteps(view).length, figureLimits.unrolledSteps];
  if (count > most) problems.push(badValue("steps", `${most + 1} – ${count}`, `≤ ${most}`));
  return { view, problems };
}

/** Of a key that is there twice, the first counts. */
export const textsOf = (keys: URLSearchParams): Texts => Object.fromEntries([...keys].reverse());

/** Reads what `formatView` wrote. */
export const parseView = (keys: string): View => readView(textsOf(new URLSearchParams(keys))).view;

/** Escapes all that Markdown or a chat app would take for the end of a link, or for emphasis. */
export const escapeValue = (text: string): string =>
  encodeURIComponent(text)
    .replace(/[!'()*~_]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replace(/\.$/, "%2E")
    .replaceAll("%20", "+")
    .replace(/%2C(?!$)/g, ",");

/** Writes a view as a link's keys. It leaves out no default, so that a link outlives a change of defaults. */
export function formatView(view: View): string {
  const texts = writeKeys(viewKeys, view);
  return entriesOf(viewKeys)
    .filter(([name, key]) => texts[name] || key.writtenEmpty)
    .map(([name]) => `${name}=${escapeValue(texts[name] ?? "")}`)
    .join("&");
}

const undoableNames = entriesOf(viewKeys).flatMap(([name, key]) => (key.undoable ? [name] : []));

/** What a user has made in a view, as against what they have switched on. */
export const madeIn = (view: View): Partial<View> =>
  Object.fromEntries(undoableNames.map((name) => [name, view[name]]));

/** The keys in which two views differ. */
export const differingKeys = (a: View, b: View): (keyof View)[] =>
  entriesOf(viewKeys).flatMap(([name, key]) =>
    a[name] === b[name] || key.format(a[name]) === key.format(b[name]) ? [] : [name],
  );

export const isViewEdit = (a: View, b: View): boolean =>
  a !== b && differingKeys(a, b).some((name) => undoableNames.includes(name));
