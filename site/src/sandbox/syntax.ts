import { parser } from "@lezer/javascript";
import type { ScriptPlace } from "./messages.ts";

// What the rewritings of a user's code share. None of them moves a line.

export type SyntaxNode = ReturnType<typeof parser.parse>["topNode"];

export const treeOf = (source: string): SyntaxNode => parser.parse(source).topNode;

export function childrenOf(node: SyntaxNode): SyntaxNode[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export const nodesIn = (node: SyntaxNode): SyntaxNode[] => [node, ...childrenOf(node).flatMap(nodesIn)];

export const isFunction = (node: SyntaxNode): boolean =>
  /^(Function(Declaration|Expression)|ArrowFunction|MethodDeclaration)$/.test(node.name) ||
  (node.name === "Property" && node.getChild("ParamList") !== null);

/** Whether it is a constructor, an accessor or a generator. */
export function isSpecial(owner: SyntaxNode, source: string): boolean {
  const name = owner.getChild("PropertyDefinition");
  const isConstructor = name !== null && source.slice(name.from, name.to) === "constructor";
  return isConstructor || ["Star", "get", "set"].some((word) => owner.getChild(word));
}

/** A statement, with the labels that must stay next to it. */
export const withLabels = (node: SyntaxNode): SyntaxNode =>
  node.parent?.name === "LabeledStatement" ? withLabels(node.parent) : node;

export function nodeAt(tree: SyntaxNode, source: string, { line, column }: ScriptPlace): SyntaxNode {
  const lines = source.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  return tree.resolveInner(start + [...(lines[line - 1] ?? "")].slice(0, column - 1).join("").length, 1);
}

/** Puts a text at an offset, in place of so many letters. Edits at one offset keep their order. */
export type Edit = readonly [at: number, text: string, replaces?: number];

export function edited(source: string, edits: readonly Edit[]): string {
  let [result, done] = ["", 0];
  for (const [at, text, replaces = 0] of [...edits].sort((a, b) => a[0] - b[0])) {
    result += source.slice(done, at) + text;
    done = Math.max(done, at + replaces);
  }
  return result + source.slice(done);
}
