import type { SandboxScript, ScriptPlace } from "./messages.ts";
import { childrenOf, type Edit, edited, isFunction, isSpecial, nodeAt, type SyntaxNode, treeOf } from "./syntax.ts";

// QuickJS recurses on the browser's stack, which holds a tenth of the calls that Node's does. So the functions that
// have overflowed it are rewritten as generators, which guest/deep.js runs. They are slower, so no others are.

const ownerOf = (node: SyntaxNode | null): SyntaxNode | null =>
  !node || isFunction(node) ? node : ownerOf(node.parent);

/** `a.b(c)` becomes `$result(yield $enter($self = a, $self.b, c))`, which like a call may begin a line. */
function yielding(call: SyntaxNode, source: string): [before: Edit[], after: Edit[]] {
  const [callee, list] = [call.firstChild, call.getChild("ArgList")];
  if (!callee || !list || source.slice(call.from, list.from).includes("?.")) return [[], []];
  const object = callee.name === "MemberExpression" ? callee.firstChild : null;
  if (!object && !["VariableName", "CallExpression"].includes(callee.name)) return [[], []];
  const rest: Edit[] = [
    [list.from, ", ", 1],
    [list.to - 1, "))", 1],
  ];
  return [
    [[call.from, `$result(yield $enter(${object ? "$self = " : "undefined, "}`]],
    object ? [[object.to, ", $self"], ...rest] : rest,
  ];
}

function asGenerator(owner: SyntaxNode, source: string): [before: Edit[], after: Edit[]] {
  const [list, arrow] = [owner.getChild("ParamList"), owner.getChild("Arrow")];
  if (!list) return [[], []];
  const begin = "$begin(this, $given, function* ";
  if (!arrow) return [[[list.from, `(...$given) { return ${begin}`]], [[owner.to, ") }"]]];
  const [isBare, isBlock] = [source[list.from] !== "(", owner.lastChild?.name === "Block"];
  const before: Edit[] = [
    [list.from, `(...$given) => { return ${begin}${isBare ? "(" : ""}`],
    [arrow.from, `${isBare ? ")" : ""}${isBlock ? "" : "{ return ("}`, 2],
  ];
  return [before, [[owner.to, isBlock ? ") }" : ") }) }"]]];
}

/** Rewrites the functions that recur among `places`, the calls of an overflow. Others stay as they are. */
export function deepened(script: SandboxScript, places: readonly ScriptPlace[]): SandboxScript {
  const { name, source } = script;
  const own = places.filter((place) => place.script === name).map((place) => JSON.stringify(place));
  const recurring = [...new Set(own)].filter((place) => own.indexOf(place) !== own.lastIndexOf(place));
  if (recurring.length === 0) return script;
  const tree = treeOf(source);
  const starts = recurring.map((place) => ownerOf(nodeAt(tree, source, JSON.parse(place)))?.from);
  const canYield = (owner: SyntaxNode) =>
    !isSpecial(owner, source) &&
    !owner.getChild("async") &&
    !/\bsuper\b|\bnew\.target\b|^[^(={]*\(\.\.\.\$given\)/.test(source.slice(owner.from, owner.to));

  function editsIn(node: SyntaxNode, yields: boolean): Edit[] {
    const isChosen = isFunction(node) && starts.includes(node.from) && canYield(node);
    const isCall = yields && node.name === "CallExpression";
    const [before, after] = isChosen ? asGenerator(node, source) : isCall ? yielding(node, source) : [[], []];
    const within = isFunction(node) ? isChosen : yields && !["ParamList", "ClassBody"].includes(node.name);
    return [...before, ...childrenOf(node).flatMap((child) => editsIn(child, within)), ...after];
  }
  const edits = editsIn(tree, false);
  return edits.length > 0 ? { name, source: edited(source, edits) } : script;
}
