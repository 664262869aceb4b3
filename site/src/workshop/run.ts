import type { Job } from "../engine/ask.ts";
import type { Core } from "../engine/core.ts";
import { resolveTurn } from "../engine/play.ts";
import type { Position } from "../game/position.ts";
import { inputFor, startBot } from "../mybot/running-bot.ts";
import type { BotFile, Trouble } from "../mybot/sources.ts";
import type { Sandbox, SandboxScript, ScriptFailure } from "../sandbox/messages.ts";
import { type ExerciseName, exerciseNames } from "../work/code.ts";
import { boardsFor, isAssignment } from "./boards.ts";
import { judgeDistances, judgePoints } from "./judge-fields.ts";
import { judgeRoutes, judgeSearch, rivalsOn, type Tally, tallyOf } from "./judge-routes.ts";
import { judgeTurn } from "./judge-turn.ts";
import { isRight, type Judged, type Trial } from "./trial.ts";

// Runs a user's code on boards, and has the core judge what it returns.

interface Exercise {
  /** What is evaluated in the sandbox, where `board` is the board. */
  readonly call: string;
  judge(core: Core, position: Position, result: unknown): Promise<Judged | null>;
}

const bothSides = 'distances(board, "me"), distances(board, "foe")';

const exercises: Readonly<Record<ExerciseName, Exercise>> = {
  distances: { call: `[${bothSides}]`, judge: (...given) => judgeDistances(...given, false) },
  grass: {
    call: `[${bothSides}, board.tiles.map((tile) => grassTurn(tile))]`,
    judge: (...given) => judgeDistances(...given, true),
  },
  points: { call: "collisionPoints(board)", judge: judgePoints },
  nearest: { call: "nearestRoutes(board)", judge: (...given) => judgeRoutes(...given, "nearest") },
  chains: { call: "chainRoutes(board)", judge: (...given) => judgeRoutes(...given, "chains") },
  spawns: { call: "spawnRoutes(board)", judge: (...given) => judgeRoutes(...given, "spawns") },
  turn: { call: "playTurn(board)", judge: judgeTurn },
  search: { call: "((all) => [bestOf([...all]), ...all])(manyAssignments(board))", judge: judgeSearch },
};

/** Only the fields that a judge reads leave the sandbox, so a user's objects may hold anything else. */
const expressionOf = (call: string, { width, height, turn }: Position, input: string) => `(() => {
  const lines = ${JSON.stringify(input)}.split("\\n").slice(1).reverse();
  const board = readBoard(${width}, ${height}, ${turn}, () => lines.pop());
  const fields = ["", "x", "y", "tile", "lead", "deadline", "from", "turn", "points", "number"];
  return JSON.stringify(${call}, function (key, value) {
    if (!Array.isArray(this) && !fields.includes(key)) return undefined;
    if (ArrayBuffer.isView(value)) return Array.from(value);
    const isLost = typeof value === "number" ? !isFinite(value) : value === undefined && Array.isArray(this);
    return isLost ? { number: String(value) } : value;
  });
})()`;

function troubleOf({ places, ...cause }: ScriptFailure): Trouble {
  const [at] = places.flatMap(({ script, line }) => {
    const part = exerciseNames.find((name) => name === script);
    return part ? { part, line } : [];
  });
  return { ...cause, at };
}

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export interface Program {
  readonly exercise: ExerciseName;
  readonly scripts: readonly SandboxScript[];
}

/** Each board has a fresh start of the program, so that what Check shows happens again when it is run alone. */
export async function tryExercise(
  core: Core,
  sandbox: Sandbox,
  { exercise, scripts }: Program,
  position: Position,
): Promise<Trial> {
  const { call, judge } = exercises[exercise];
  const source = expressionOf(call, position, await inputFor(core, position, "blue"));
  const { value, log, failure } = await sandbox.ask({ scripts: [...scripts, { name: "workshop", source }] });
  const judged = failure ? null : await judge(core, position, parsed(value));
  const trouble: Trouble = failure ? troubleOf(failure) : { kind: "shape" };
  return judged ? { ...judged, position, log } : { flaws: [], worked: {}, position, log, trouble };
}

/** My bot's first turn on a board, and its second too if it has already printed the answer to that. */
export async function tryBot(core: Core, sandbox: Sandbox, file: BotFile, position: Position): Promise<Trial> {
  const bot = await startBot(core, sandbox, file, "blue");
  const { commands, log, trouble, isAhead } = await bot(position);
  const turn = trouble ? undefined : await resolveTurn(core, position, { blue: commands, red: "" });
  const second = turn && isAhead ? await bot(turn.frame.position) : undefined;
  const { isTypeScript } = bot;
  return { flaws: [], worked: { turn }, position, log, trouble: trouble ?? second?.trouble, isTypeScript };
}

export interface Checked {
  /** The smallest board that fails. */
  readonly failed?: Trial;
  /** For an assignment that passes: the user's total over all the boards, and then each solver's. */
  readonly tallies?: readonly Tally[];
}

export async function check(core: Core, sandbox: Sandbox, program: Program, job: Job<Checked>): Promise<Checked> {
  const boards = await boardsFor(core, program.exercise);
  const trials: Trial[] = [];
  for (const position of boards) {
    job.stopped.throwIfAborted();
    const trial = await tryExercise(core, sandbox, program, position);
    if (!isRight(trial)) return { failed: trial };
    job.report(trials.push(trial) / boards.length);
  }
  if (!isAssignment(program.exercise)) return {};
  const yours = tallyOf(trials.flatMap(({ worked }) => worked.assignment?.analysis ?? []));
  return { tallies: [yours, ...(await rivalsOn(core, boards, program.exercise))] };
}
