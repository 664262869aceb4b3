import { openDocument, resolveTurn } from "../src/engine/play.ts";
import { bySide } from "../src/game/game.ts";
import { sides } from "../src/game/position.ts";
import { commandsOf, frameOf } from "../src/game/study.ts";
import { playEn } from "../src/text/play.en.ts";
import type * as api from "./api.d.ts";
import { packageCore } from "./core.ts";
import { bytesOf, openInput } from "./input.ts";
import { checkOptions, isCount, isSwitch, isText, isWhole, type OptionRule, oneOf, warn } from "./options.ts";
import { version } from "./public/package.json";

// The command line's commands, with its flags for options and its defaults.

const isSide = oneOf(...sides);
const isTile: OptionRule = [
  (value) => Array.isArray(value) && value.length === 2 && value.every(Number.isInteger),
  "[x, y]",
];

export const analyze: typeof api.analyze = async (input, options = {}) => {
  checkOptions(options, {
    ...{ turn: isCount, side: isSide, distanceTo: isTile, noChains: isSwitch, noSpawns: isSwitch, noLate: isSwitch },
    ...{ solver: isText, work: isCount, seed: isWhole, noise: isWhole, beamWidth: isCount },
    temperature: [Number.isFinite, "a number"],
  });
  const { side = "blue", distanceTo: to, noChains, noSpawns, noLate, solver } = options;
  const { work, seed, noise, temperature, beamWidth: width } = options;
  const { position } = frameOf((await openInput(input, options)).study);
  const search = { work, seed, noise, temperature, width };
  const settings = { side, to, noChains, noSpawns, noLate, solver, search, chainGraph: true };
  const used = (off?: boolean) => !off && solver !== "nearest";
  const steps = { chains: used(noChains), spawns: used(noSpawns), late: used(noLate) };
  return { version: `v${version}`, side, steps, ...(await packageCore.analyze(position, settings)) };
};

export const evaluate: typeof api.evaluate = async (input, options = {}) => {
  checkOptions(options, { turn: isCount, side: isSide, effort: isCount, commands: isText });
  const { side = "blue", effort, commands } = options;
  const { position } = frameOf((await openInput(input, options)).study);
  return packageCore.call("evaluate", { side, effort, commands, recyclers: true }, position);
};

export const review: typeof api.review = async (input, options = {}) => {
  checkOptions(options, { effort: isCount });
  const bytes = bytesOf(input);
  const { game, warnings } = await openDocument(packageCore, bytes);
  warn(options, warnings);
  return {
    names: [game.names.blue, game.names.red],
    ...(await packageCore.call("review", { effort: options.effort }, bytes)),
  };
};

export const step: typeof api.step = async (input, options = {}) => {
  checkOptions(options, { turn: isCount, blue: isText, red: isText, format: oneOf("protocol", "board", "link") });
  const { study } = await openInput(input, options);
  const lines = bySide((side) => options[side] ?? commandsOf(study)[side]);
  const { frame, bad, skipped } = await resolveTurn(packageCore, frameOf(study).position, lines);
  warn(options, [
    ...bad.map((piece) => ({ code: "forfeit", message: `${piece.side}: ${playEn.bad(piece)}` })),
    ...skipped.map((skip) => ({ code: "skipped", message: `${skip.side}: ${playEn.skipped(skip)}` })),
    ...(frame.outcome ? [{ code: "gameOver", message: playEn.outcome(frame.outcome) }] : []),
  ]);
  const text = await packageCore.write(frame.position, options.format ?? "protocol", "");
  // Play can take matter, robots or the turn past what any form holds.
  await packageCore.read(text);
  return options.format === "link" ? text.slice(text.indexOf("#")) : text;
};
