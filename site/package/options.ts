import { Fault } from "../src/engine/fault.ts";
import type { Options, Problem } from "./api.d.ts";

export type Rule = readonly [good: (value: unknown) => boolean, expected: string];

export const isText: Rule = [(value) => typeof value === "string", "a string"];
export const isSwitch: Rule = [(value) => typeof value === "boolean", "true or false"];
export const isWhole: Rule = [Number.isSafeInteger, "a whole number"];
export const isCount: Rule = [(value) => Number.isSafeInteger(value) && Number(value) > 0, "1, 2, 3…"];
export const oneOf = (...known: readonly unknown[]): Rule => [(value) => known.includes(value), known.join(", ")];

export const badOption = (name: string, text: string, expected: string): Fault =>
  new Fault({
    code: "badOption",
    message: `${name} cannot be ${JSON.stringify(text.slice(0, 60))}; expected ${expected}`,
    args: { name, text, expected },
  });

/** A slip in a script is refused, where it would otherwise make twenty wrong figures. */
export function check(options: Options, rules: Readonly<Record<string, Rule>>): void {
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
