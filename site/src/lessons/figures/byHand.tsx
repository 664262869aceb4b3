import { findAt } from "../../engine/analysis.ts";
import type { Editor } from "../../tools/editor.ts";
import { Choice } from "../../ui/Choice.tsx";
import { pinsIn } from "../../view/assignment.ts";
import { tilesIn } from "../../view/spelling.ts";
import type { Technique } from "../../view/view.ts";
import { findingsOf, proving, upTo } from "../ask.ts";
import { DataTable } from "../DataTable.tsx";
import { type Action, figure } from "../figure.ts";
import { planOnShow } from "../layers.tsx";

const tools = ["route", "spawn", "erase"] as const;

export const takeSpawn = ({ assigning }: Editor) => assigning.setTool("spawn");

/** The reader can only choose defence points, so nothing else may add to the solvers' scores. */
const weights = { contested: 0, attacked: 0, land: 0 };

/** The reader assigns the robots, and the core scores that against its solvers. The aim is every defence point. */
export const byHand = (board: string, use: readonly Technique[], answer: readonly Action<object>[]) =>
  figure({
    board,
    ...planOnShow({ use, assign: "none" }),
    asks: ({ ask }) => ({
      nearest: ask([], (core, { position }) => findingsOf(core, position, upTo.nearest, { weights })),
      best: ask([], (core, { position }) => findingsOf(core, position, { use }, { ...proving, weights })),
    }),
    boards: [() => ({ settings: { weights } })],
    goals: ({ kind }) => kind === "defence",
    tells({ findings: yours, nearest, best, scene, editor: { assigning }, say, text }) {
      const { missed, summary, routes } = yours.analysis;
      const [tool, pin] = [assigning.tool.value, pinsIn(scene.view.assign).at(-1)];
      const tiles = tilesIn(pin ?? "");
      const [miss] = tiles.flatMap((at) => findAt(missed, at) ?? []);
      const spawnTurn = routes.find(({ assign }) => assign === pin)?.start;

      function progress(): string {
        if (tool !== "route") return say.hand.pick[tool === "spawn" ? "site" : "route"];
        if (miss) return say.hand.missed(miss, text.misses[miss.reason](miss, text.side.red));
        if (tiles.length > 1) return say.figure.secures(summary);
        if (!assigning.chosen.value) return say.hand.pick.robot;
        return spawnTurn ? say.hand.spawned(spawnTurn) : say.hand.pick.point;
      }

      return {
        controls: use.includes("spawns") && (
          <Choice<(typeof tools)[number]>
            label={say.hand.tool}
            options={tools}
            value={tools.find((each) => each === tool) ?? "route"}
            onChange={assigning.setTool}
            show={(each) => say.hand.tools[each]}
          />
        ),
        readout: progress(),
        table: (
          <DataTable
            heads={say.hand.heads}
            rows={(["yours", "nearest", "best"] as const).map((who) => {
              const { summary, score } = { yours, nearest, best }[who].analysis;
              return [say.hand.who[who], `${summary.secured} / ${summary.toSecure}`, score.toFixed(2)];
            })}
          />
        ),
      };
    },
    challenge: {
      isMet: ({
        findings: {
          analysis: { summary },
        },
      }) => summary.secured === summary.toSecure,
      answer,
    },
  });
