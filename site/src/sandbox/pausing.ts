import type { ScriptPlace } from "./messages.ts";
import {
  type Edit,
  edited,
  isFunction,
  isSpecial,
  type SyntaxNode as Node,
  nodeAt,
  treeOf,
  withLabels,
} from "./syntax.ts";

// A contest bot blocks in readline() until its next turn comes, and a worker cannot block on a message. But a turn's
// input arrives whole, so it is enough for the game loop to wait between its rounds, which `await` can do.

/** The host's functions that the rewritten loop calls. */
export const hooks = { nextTurn: "$nextTurn", failed: "$failed" } as const;

/** As in Node, a program is the body of a function. It begins on the same line, so that errors keep their numbers. */
export const asFunction = (source: string): string => `function () {${source.replace(/^\uFEFF?#!/, "//")}\n}`;

export const asProgram = (source: string): string => `(async ${asFunction(source)})().catch(${hooks.failed})`;

const isLoop = (node: Node) =>
  ["WhileStatement", "DoStatement"].includes(node.name) || node.getChild("ForSpec") !== null;

/** The outermost loop around a place, within the function that the place is in. */
function loopAround(place: Node): { loop: Node; owner: Node } | null {
  let loop: Node | null = null;
  for (let node: Node | null = place; node; node = node.parent) {
    if (isFunction(node)) return loop && { loop, owner: node };
    if (isLoop(node)) loop = node;
  }
  return null;
}

function waitInTest(loop: Node, program: string): Edit {
  const wait = `await ${hooks.nextTurn}(), `;
  const spec = loop.getChild("ForSpec");
  if (!spec) return [(loop.getChild("ParenthesizedExpression")?.from ?? 0) + 1, wait];
  // A declaration includes its semicolon.
  const at = (spec.getChild("VariableDeclaration") ?? spec.getChild(";"))?.to ?? 0;
  return [at, /^\s*;/.test(program.slice(at)) ? `${wait}true` : wait];
}

/** Null for a constructor, an accessor or a generator, which cannot simply be made async. */
function makeAsync(owner: Node, program: string): Edit | null {
  if (owner.getChild("async")) return [owner.from, ""];
  const name = owner.getChild("PropertyDefinition") ?? owner.getChild("PrivatePropertyDefinition");
  if (isSpecial(owner, program)) return null;
  return [(name ?? owner).from, "async "];
}

/**
 * Rewrites a program so that its game loop waits for each turn. `places` are the calls that were under way when it ran
 * out of input. Null if no loop among them can wait. Every line keeps its number.
 */
export function withPausingLoop(program: string, places: readonly ScriptPlace[]): string | null {
  const tree = treeOf(program);
  const found = places.map((place) => loopAround(nodeAt(tree, program, place))).findLast(Boolean);
  const asynchronous = found && makeAsync(found.owner, program);
  if (!found || !asynchronous) return null;
  const statement = withLabels(found.loop);
  return edited(program, [
    asynchronous,
    // Nobody awaits the function, so an error in it would go unheard.
    [statement.from, "try { "],
    waitInTest(found.loop, program),
    [statement.to, ` } catch (error) { ${hooks.failed}(error) }`],
  ]);
}
