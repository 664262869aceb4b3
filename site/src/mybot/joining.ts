import type { SandboxScript } from "../sandbox/messages.ts";
import { childrenOf, type Edit, edited, isFunction, nodesIn, type SyntaxNode, treeOf } from "../sandbox/syntax.ts";

// Steps are written apart and run in one scope, where JavaScript would refuse a name that is declared twice. Here a
// later function replaces an earlier one, however each is declared, and any other value stays with its own step.

export interface Declaration {
  readonly name: string;
  readonly definition: SyntaxNode;
  readonly statement: SyntaxNode;
  /** `function`, `class`, `const`, `let` or `var`. */
  readonly keyword: string;
  readonly isFunction: boolean;
}

const definitionsIn = (node: SyntaxNode): SyntaxNode[] =>
  childrenOf(node).flatMap((child) =>
    child.name === "VariableDefinition" ? child : child.name.includes("Pattern") ? definitionsIn(child) : [],
  );

/** Those of a script's top level. */
export const declarationsIn = (source: string): Declaration[] =>
  childrenOf(treeOf(source))
    .filter(({ name }) => /^(Function|Variable|Class)Declaration$/.test(name))
    .flatMap((statement) =>
      definitionsIn(statement).map((definition) => {
        const value = definition.nextSibling?.name === "Equals" ? definition.nextSibling.nextSibling : null;
        const keyword = isFunction(statement) ? "function" : (statement.firstChild?.name ?? "");
        const name = source.slice(definition.from, definition.to);
        return { name, definition, statement, keyword, isFunction: isFunction(value ?? statement) };
      }),
    );

const isLexical = ({ keyword }: Declaration) => keyword !== "function" && keyword !== "var";

function renamings(source: string, names: ReadonlyMap<string, string>): Edit[] {
  if (names.size === 0) return [];
  return nodesIn(treeOf(source)).flatMap(({ name: kind, from, to, parent }): Edit[] => {
    const name = source.slice(from, to);
    const isShorthand =
      parent?.from === from &&
      (parent.name === "PatternProperty"
        ? kind === "VariableDefinition"
        : parent.name === "Property" && parent.to === to);
    if (!names.has(name) || !(isShorthand || kind === "VariableName" || kind === "VariableDefinition")) return [];
    return [[from, `${isShorthand ? `${name}: ` : ""}${names.get(name)}`, name.length]];
  });
}

/** The scripts, changed as little as lets them share a scope, apart or as one file. Every line keeps its number. */
export function inOneScope(scripts: readonly SandboxScript[]): SandboxScript[] {
  const declared = scripts.map(({ source }) => declarationsIn(source));
  const renamed = new Map<string, string>();
  return scripts.map(({ name: script, source }, index) => {
    const edits: Edit[] = [];
    const loosened = new Set<SyntaxNode>();
    for (const own of declared[index] ?? []) {
      const namesakes = (lists: Declaration[][]) => lists.flat().filter(({ name }) => name === own.name);
      const [earlier, all] = [namesakes(declared.slice(0, index)), namesakes(declared)];
      if (earlier.length + namesakes(declared.slice(index + 1)).length === 0 || !all.some(isLexical)) continue;
      const fresh = `${own.name}_${script}`;
      if (!all.every((each) => each.isFunction)) {
        if (earlier.length > 0) renamed.set(own.name, fresh);
      } else if (isLexical(own)) {
        loosened.add(own.statement);
      } else if (own.keyword === "function" && earlier.length > 0) {
        // In one file it would be hoisted, and then overwritten by the earlier one.
        edits.push([0, `;${own.name} = ${fresh}; `], [own.definition.from, fresh, own.name.length]);
      }
    }
    for (const { from, firstChild } of loosened) edits.push([from, "var", firstChild?.name.length]);
    return { name: script, source: edited(source, [...edits, ...renamings(source, renamed)]) };
  });
}
