import type { SandboxScript } from "./messages.ts";
import { type Edit, edited, nodesIn, treeOf, withLabels } from "./syntax.ts";

// An interrupt cannot tell which loop is endless: it may fall in one that this calls. So code that has run out of time
// is run once more, briefly, with a list of the loops that are under way. The innermost that is old is the one.

/** That run's share of the usual time. */
export const watchedShare = 0.2;

export interface OpenLoop {
  readonly script: string;
  readonly line: number;
  readonly since: number;
}

/** A loop that reads input is left out, as it cannot outlast the input. */
export function withWatchedLoops({ name, source }: SandboxScript): SandboxScript {
  const edits = nodesIn(treeOf(source))
    .filter((node) => /^(While|Do|For)Statement$/.test(node.name))
    .filter(({ from, to }) => !/\breadline\(|\$nextTurn\(/.test(source.slice(from, to)))
    .map(withLabels)
    .flatMap(({ from, to }): Edit[] => {
      const line = source.slice(0, from).split("\n").length;
      return [
        [from, `try { $loops.push({ script: "${name}", line: ${line}, since: Date.now() }); `],
        [to, " } finally { $loops.pop() }"],
      ];
    });
  return { name, source: edited(source, edits) };
}
