import { type FigureOptions, optionsOf } from "../src/embed/options.ts";
import type { Problem } from "../src/engine/fault.ts";
import { badValue } from "../src/keys/key.ts";
import type { Texts } from "../src/keys/table.ts";
import { Refusal } from "./refusal.ts";

const refusalOf = ({ message }: Problem) => new Refusal(400, "badKey", message);

export const badKey = (name: string, text: string, expected: string) => refusalOf(badValue(name, text, expected));

/** Reads keys that mean what a figure's attributes do. A value that cannot be read is refused. */
export function checkedOptions(keys: Texts): FigureOptions {
  const options = optionsOf(keys);
  const [wrong] = options.ignored;
  if (wrong) throw refusalOf(wrong);
  return options;
}
