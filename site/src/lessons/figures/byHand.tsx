import { Chosen } from "../../board/ByHand.tsx";
import { type Findings, findAt, type Settings } from "../../engine/analysis.ts";
import { sameXY, tileAt, type XY } from "../../game/position.ts";
import { Choice } from "../../ui/Choice.tsx";
import { ask, proving, upTo } from "../ask.ts";
import { type Figure, figure, type Moment, type Move } from "../figure.ts";
import { defenceLine, revised } from "../layers.tsx";
import { palette } from "../palette.ts";
import { Table } from "../Table.tsx";

const tools = ["send", "spawn"] as const;

/** The reader can only choose defence points, so nothing else may add to the solvers' scores. */
const weights = { contested: 0, attacked: 0, land: 0 };

type Errand = Required<NonNullable<Settings["errands"]>[number]>;

interface Knobs {
  /** The last is the one that the reader is adding to. */
  readonly errands: readonly Errand[];
  readonly tool: (typeof tools)[number];
}

type Result = Readonly<Record<"yours" | "nearest" | "best", Findings>> & Pick<Knobs, "errands">;

/** Choosing a robot again starts it afresh, and drops the spawns, which may have stood on its route. */
function choose(errands: readonly Errand[], from: XY): Errand[] {
  const again = errands.some((errand) => errand.start === 0 && sameXY(errand.from, from));
  const kept = again ? errands.filter((errand) => errand.start === 0 && !sameXY(errand.from, from)) : errands;
  return [...kept, { from, start: 0, points: [] }];
}

/** The turn after a tile is first painted. */
function firstSpawnOn(at: XY, { start, result }: Moment<Knobs, Result>): number {
  const painted = result.yours.analysis.routes.flatMap((route) =>
    route.path.flatMap((tile, i) => (sameXY(tile, at) ? route.start + i : [])),
  );
  return tileAt(start, at).owner === "blue" || painted.length === 0 ? 1 : Math.min(...painted) + 1;
}

/** The reader assigns the robots, and the core scores that against its solvers. The aim is every defence point. */
export function byHand(
  board: string,
  method: Partial<Settings>,
  answer: readonly Move<Knobs, Result>[],
): Figure<Knobs, Result> {
  const isRobot = (at: XY, { start }: Moment<Knobs, Result>) =>
    tileAt(start, at).owner === "blue" && tileAt(start, at).robots > 0;

  function send(errands: readonly Errand[], to: XY, { result }: Moment<Knobs, Result>): readonly Errand[] {
    const errand = errands.at(-1);
    if (!errand || findAt(result.yours.analysis.points, to)?.kind !== "defence") return errands;
    return errands.with(-1, { ...errand, points: method.noChains ? [to] : [...errand.points, to] });
  }

  return figure<Knobs, Result>({
    board,
    knobs: { errands: [], tool: "send" },
    async work(core, { position, errands }) {
      const scored = await ask(core, position, { ...method, weights, errands });
      return {
        errands,
        yours: revised(scored, { routes: scored.analysis.routes.filter((route) => route.role !== "rest") }),
        nearest: await ask(core, position, { ...upTo.nearest, weights }),
        best: await ask(core, position, { ...method, ...proving, weights }),
      };
    },
    tap(at, now) {
      const { errands, tool } = now.state;
      if (tool === "send") return { errands: isRobot(at, now) ? choose(errands, at) : send(errands, at, now) };
      return { errands: [...errands, { from: at, start: firstSpawnOn(at, now), points: [] }], tool: "send" };
    },
    grabs: (at, now) => now.state.tool === "send" && isRobot(at, now),
    drag: ([from, ...rest], before) =>
      from
        ? {
            errands: rest.reduce(
              (sent, at) => send(sent, at, before),
              choose(before.state.errands, from) as readonly Errand[],
            ),
          }
        : null,
    refusal: (say) => say.hand.noSpawn,
    view({ state, result, set, say }) {
      const { analysis } = result.yours;
      const errand = result.errands.at(-1);
      const goal = errand?.points.at(-1);
      const missed = goal && findAt(analysis.points, goal)?.status === "uncovered";
      const next = errand
        ? errand.start > 0
          ? say.hand.spawned(errand.start)
          : say.hand.pickPoint
        : say.hand.pickRobot;
      return {
        panels: [
          {
            shows: defenceLine(result.yours),
            layers: ["points", "routes"],
            over: errand && <Chosen at={errand.from} palette={palette} />,
          },
        ],
        controls: !method.noSpawns && (
          <Choice
            label={say.hand.tool}
            options={tools}
            value={state.tool}
            onChange={(tool) => set({ tool })}
            show={(tool) => say.hand.tools[tool]}
          />
        ),
        readout:
          state.tool === "spawn"
            ? say.hand.pickSite
            : missed
              ? say.hand.tooLate(goal)
              : goal
                ? say.figure.secures(analysis.summary)
                : next,
        table: (
          <Table
            heads={say.hand.heads}
            rows={(["yours", "nearest", "best"] as const).map((who) => {
              const { summary, score } = result[who].analysis;
              return [say.hand.who[who], `${summary.secured} / ${summary.toSecure}`, score.toFixed(2)];
            })}
          />
        ),
      };
    },
    challenge: { isMet: ({ yours }) => yours.analysis.summary.secured === yours.analysis.summary.toSecure, answer },
  });
}
