import { Fault } from "../src/engine/fault.ts";
import { badValue } from "../src/keys/key.ts";
import type { Options, Problem } from "./api.d.ts";

export type OptionRule = readonly [good: (value: unknown) => boolean, expected: string];

export const isText: OptionRule = [(value) => typeof value === "string", "a string"];
export const isSwitch: OptionRule = [(value) => typeof value === "boolean", "true or false"];
export const isWhole: OptionRule = [Number.isSafeInteger, "a whole number"];
export const isCount: OptionRule = [(value) => Number.isSafeInteger(value) && Number(value) > 0, "1, 2, 3…"];
export const oneOf = (...known: readonly unknown[]): OptionRule => [(value) => known.includes(value), known.join(", ")];

/** The message is the one that a link or a figure gives, and the code is the package's own. */
export const asBadOption = (problem: Problem): Fault => new Fault({ ...problem, code: "badOption" });

export const badOption = (name: string, text: string, expected: string): Fault =>
  asBadOption(badValue(name, text, expected));

/** A slip in a script is refused, where it would otherwise make twenty wrong figures. */
export function checkOptions(options: Options, rules: Readonly<Record<string, OptionRule>>): void {
  const all = new Map(Object.entries(rules)).set("onWarning", [(value) => typeof value === "function", "a function"]);
  for (const [name, value] of Object.entries(options)) {
    const rule = all.get(name);
    if (!rule) throw badOption("an option", name, Object.keys(rules).join(", "));
    if (value !== undefined && !rule[0](value)) throw badOption(name, String(value), rule[1]);
  }
}

export const describe = ({ line, message }: Problem): string => (line ? `line ${line}: ${message}` : message);

export function warn({ onWarning }: Options, warnings: readonly Problem[]): void {
  for (const warning of warnings) {
    if (onWarning) onWarning(warning);
    else console.warn(`scrapline: ${describe(warning)}`);
  }
}
