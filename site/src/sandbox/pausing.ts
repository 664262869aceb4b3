import { parser } from "@lezer/javascript";
import type { ScriptPlace } from "./messages.ts";

// A contest bot blocks in readline() until its next turn comes, and a worker cannot block on a message. But a turn's
// input arrives whole, so it is enough for the game loop to wait between its rounds, which `await` can do.

type Node = ReturnType<typeof parser.parse>["topNode"];

/** The host's functions that the rewritten loop calls. */
export const hooks = { nextTurn: "$nextTurn", failed: "$failed" } as const;

/** As in Node, a program is the body of a function. It begins on the same line, so that errors keep their numbers. */
export const asProgram = (source: string): string =>
  `(async function () {${source.replace(/^\uFEFF?#!/, "//")}\n})().catch(${hooks.failed})`;

const isLoop = (node: Node) =>
  ["WhileStatement", "DoStatement"].includes(node.name) || node.getChild("ForSpec") !== null;
const isFunction = (node: Node) =>
  /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/.test(node.name) ||
  (node.name === "Property" && node.getChild("ParamList") !== null);

/** The outermost loop around a place, within the function that the place is in. */
function loopAround(place: Node): { loop: Node; owner: Node } | null {
  let loop: Node | null = null;
  for (let node: Node | null = place; node; node = node.parent) {
    if (isFunction(node)) return loop && { loop, owner: node };
    if (isLoop(node)) loop = node;
  }
  return null;
}

type Insertion = readonly [at: number, text: string];

function waitInTest(loop: Node, program: string): Insertion {
  const wait = `await ${hooks.nextTurn}(), `;
  const spec = loop.getChild("ForSpec");
  if (!spec) return [(loop.getChild("ParenthesizedExpression")?.from ?? 0) + 1, wait];
  // A declaration includes its semicolon.
  const at = (spec.getChild("VariableDeclaration") ?? spec.getChild(";"))?.to ?? 0;
  return [at, /^\s*;/.test(program.slice(at)) ? `${wait}true` : wait];
}

/** Null for a constructor, an accessor or a generator, which cannot simply be made async. */
function makeAsync(owner: Node, program: string): Insertion | null {
  if (owner.getChild("async")) return [owner.from, ""];
  const name = owner.getChild("PropertyDefinition") ?? owner.getChild("PrivatePropertyDefinition");
  const isConstructor = name && program.slice(name.from, name.to) === "constructor";
  if (isConstructor || ["Star", "get", "set"].some((word) => owner.getChild(word))) return null;
  return [(name ?? owner).from, "async "];
}

/**
 * Rewrites a program so that its game loop waits for each turn. `places` are the calls that were under way when it ran
 * out of input. Null if no loop among them can wait. Every line keeps its number.
 */
export function withPausingLoop(program: string, places: readonly ScriptPlace[]): string | null {
  const tree = parser.parse(program);
  const lines = program.split("\n");
  const offsetOf = ({ line, column }: ScriptPlace) =>
    lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0) +
    [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length;
  const found = places.map((place) => loopAround(tree.resolveInner(offsetOf(place), 1))).findLast(Boolean);
  const asynchronous = found && makeAsync(found.owner, program);
  if (!found || !asynchronous) return null;
  const statement = found.loop.parent?.name === "LabeledStatement" ? found.loop.parent : found.loop;
  const insertions: Insertion[] = [
    asynchronous,
    // Nobody awaits the function, so an error in it would go unheard.
    [statement.from, "try { "],
    waitInTest(found.loop, program),
    [statement.to, ` } catch (error) { ${hooks.failed}(error) }`],
  ];
  return insertions.reduceRight((text, [at, added]) => text.slice(0, at) + added + text.slice(at), program);
}
