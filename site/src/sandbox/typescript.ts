import { transform } from "sucrase";
import type { SandboxScript, ScriptFailure } from "./messages.ts";

/** TypeScript as JavaScript, with every line where it was. Types are not checked. */
export function withoutTypes({ name, source }: SandboxScript): SandboxScript | ScriptFailure {
  try {
    return { name, source: transform(source, { transforms: ["typescript", "imports"] }).code };
  } catch (error) {
    const [, message = String(error), line = 1, column = 1] = String(error).match(/^(.*) \((\d+):(\d+)\)$/s) ?? [];
    return { kind: "error", message, places: [{ script: name, line: Number(line), column: Number(column) }] };
  }
}
