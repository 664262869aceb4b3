import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { Fault, type Problem } from "../../src/engine/fault.ts";
import { viewInMode } from "../../src/exercise/attempt.ts";
import { exerciseFaults } from "../../src/exercise/faults.ts";
import type { LinkedScenes } from "../../src/export/stills.ts";
import { frameOf } from "../../src/game/study.ts";
import { badValue } from "../../src/keys/key.ts";
import type { Language } from "../../src/text/messages.ts";
import { stepsOf } from "../../src/view/steps.ts";
import { atStep } from "../../src/work/work.ts";
import type { Input } from "../api.d.ts";
import { packageCore } from "../core.ts";
import { optionNames, type Rendering, renderingOf, sitelessStills } from "../figure.ts";
import type { Block, Lined } from "./source.ts";

export interface PostFigure extends Rendering {
  readonly id: string | undefined;
  /** The author's own description, for those who cannot see it. */
  readonly alt: string | undefined;
  readonly stills: LinkedScenes;
}

const sourceKeys = ["state", "game", "seed"];
const ownKeys = ["id", "alt", ...sourceKeys];

async function inputOf({ keys, board }: Block, folder: string): Promise<Input> {
  const [state, game, seed] = sourceKeys.map((name) => keys.get(name)?.value);
  const given = [...sourceKeys.filter((name) => keys.has(name)), ...(board.length > 0 ? ["board text"] : [])];
  if (given.length !== 1) {
    const message = given[0]
      ? `the position is given twice: ${given.join(" and ")}`
      : "give it a seed, a state, a game or board text";
    throw new Fault({ code: "noPosition", message });
  }
  if (state) return /[#?]/.test(state) ? state : `#${state}`;
  if (seed) return `seed=${seed}`;
  if (!game) return board.map(({ value }) => value).join("\n");
  return readFile(resolve(folder, game)).catch((error: Error) => {
    throw new Fault({ code: "noFile", message: error.message, args: { name: "game" } });
  });
}

/** A problem names its key, or else a line of the board. */
function lineOf({ line, keys, board }: Block, { args, line: ofInput }: Problem): number {
  const name = args?.name ?? "";
  const source = sourceKeys.map((each) => keys.get(each)).find(Boolean);
  if (name) return (keys.get(name) ?? keys.get("steps") ?? source)?.line ?? line;
  return (ofInput ? (source ?? board[ofInput - 1]) : (keys.get("assign") ?? source))?.line ?? line;
}

async function faultsOfExercises({ work, mode }: Rendering): Promise<Problem[]> {
  const steps = stepsOf(work.view).map((step) => atStep(work, step));
  const faults = [];
  for (const { study, view } of steps.length > 0 ? steps : [work]) {
    const start = { position: frameOf(study).position, view: viewInMode(view, mode), orders: "" };
    faults.push(...(await exerciseFaults(packageCore, mode, start)));
  }
  return faults;
}

/** A block's figure, unless something is wrong with it. What is goes into `faults`. */
export async function figureOf(
  block: Block,
  post: { readonly folder: string; readonly language: Language },
  faults: Lined<string>[],
): Promise<PostFigure | null> {
  const blame = (problem: Problem) => faults.push({ line: lineOf(block, problem), value: problem.message });
  const known: readonly string[] = [...ownKeys, ...optionNames];
  const attributes: Record<string, string> = { lang: post.language };
  for (const [name, { line, value }] of block.keys) {
    if (!known.includes(name)) faults.push({ line, value: badValue("a key", name, known.join(", ")).message });
    else if (!ownKeys.includes(name)) attributes[name] = value;
  }
  try {
    const rendering = await renderingOf(await inputOf(block, post.folder), { ...attributes, onWarning: blame });
    const stills = await sitelessStills(rendering);
    for (const fault of await faultsOfExercises(rendering)) blame(fault);
    return { ...rendering, stills, id: block.keys.get("id")?.value, alt: block.keys.get("alt")?.value };
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    blame(error);
    return null;
  }
}
