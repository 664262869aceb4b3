import { attributeNames, type Options, optionsOf } from "../src/embed/options.ts";
import { badKey } from "./refusal.ts";

/** Reads keys that mean what a figure's attributes do. A value that a figure would ignore is refused. */
export function checkedOptions(keys: Readonly<Record<string, string>>): Options {
  const attributes = Object.entries(keys).filter(([key]) => attributeNames.some((name) => name === key));
  const options = optionsOf(Object.fromEntries(attributes), "");
  const wrong = options.ignored[0]?.args;
  if (wrong) throw badKey(`${wrong.name}`, `${wrong.text}`, `${wrong.expected}`);
  return options;
}
