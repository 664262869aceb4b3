import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Analysis, Grid } from "../../engine/analysis.ts";
import { follow } from "../../engine/ask.ts";
import type { Core } from "../../engine/core.ts";
import type { Problem } from "../../engine/fault.ts";
import { other, type Side, sides } from "../../game/position.ts";
import { frameOf, lineOf, type Study } from "../../game/study.ts";
import { BotCrash } from "../../play/play.ts";
import type { Work } from "../../work/work.ts";
import { differences, readStderr } from "./stderr.ts";

/** What a grid can be compared with, from the view of the bot that drew it. A grid of one of these names is at once. */
export const references = ["me", "foe", "grass", "to"] as const;
export type Reference = (typeof references)[number];

const gridOf = (analysis: Analysis, reference: Reference): Grid | undefined =>
  ({ me: analysis.me, foe: analysis.foe, grass: analysis.grassAt, to: analysis.to?.distance })[reference];

/**
 * What the bots logged on the position on show. A variation that leaves the record here still has the record's. Where
 * that turn has not been played, it is the turn before: what a bot that is playing has just printed.
 */
function loggedIn(study: Study) {
  const [frame, { index }, line] = [frameOf(study), study, lineOf(study)];
  const logged = [line, ...study.lines].find(({ frames }) => frames[index] === frame && frames[index + 1]?.stderr);
  const before = line.frames[index - 1];
  if (!logged && before && frame.stderr && !line.frames[index + 1])
    return { on: before.position, stderr: frame.stderr };
  return { on: frame.position, stderr: logged?.frames[index + 1]?.stderr };
}

export type BotLog = ReturnType<typeof createBotLog>;

/** One side's standard error on the turn on show, and what it draws. The choices last from turn to turn. */
export function createBotLog(core: Core, work: ReadonlySignal<Work>) {
  const lines = computed(() => work.value.study.lines);
  const crash = signal<BotCrash | null>(null);
  const logs = (side: Side) =>
    (crash.value?.side === side && crash.value.stderr !== "") ||
    lines.value.some(({ frames }) => frames.some(({ stderr }) => stderr?.[side]));
  const loggers = computed(() => sides.filter(logs));
  const chosenSide = signal<Side | null>(null);
  const side = computed(() => {
    const wanted = chosenSide.value ?? crash.value?.side ?? work.value.view.side;
    return loggers.value.includes(wanted) ? wanted : other(wanted);
  });
  const position = computed(() => frameOf(work.value.study).position);
  const crashed = computed(() => (crash.value?.side === side.value ? crash.value : null));
  const logged = computed(() => loggedIn(work.value.study));
  /** The position that the bot was thinking about. */
  const thoughtOn = computed(() => (crashed.value ? position.value : logged.value.on));
  const text = computed(() => crashed.value?.stderr ?? logged.value.stderr?.[side.value] ?? "");
  const stderr = computed(() => (text.value ? readStderr(text.value, position.value) : null));

  /** A grid's name, or "" for none. Until one is chosen, or on a turn that lacks it, the first is shown. */
  const chosenGrid = signal<string | null>(null);
  const grid = computed(() => {
    const grids = chosenGrid.value === "" ? [] : (stderr.value?.grids ?? []);
    return grids.find(({ name }) => name === chosenGrid.value) ?? grids[0];
  });
  const chosenReferences = signal<ReadonlyMap<string, Reference | null>>(new Map());
  const reference = computed(() => {
    const name = grid.value?.name ?? "";
    const chosen = chosenReferences.value.get(name);
    return chosen === undefined ? (references.find((known) => known === name) ?? null) : chosen;
  });
  const to = computed(() => (reference.value === "to" && work.value.view.tile) || undefined);
  const ours = follow(
    computed(() => reference.value && { position: thoughtOn.value, side: side.value, to: to.value }),
    ({ position, ...settings }) => core.analyze(position, { ...settings, solver: "nearest" }),
  );

  return {
    ...{ loggers, side, position, thoughtOn, crashed, text, stderr, grid, reference, chosenSide, chosenGrid },
    drawn: signal(true),
    fault: ours.fault,
    /** Null until there is something to compare with. */
    differences: computed(() => {
      const truth = reference.value && ours.answer.value && gridOf(ours.answer.value, reference.value);
      return truth && grid.value ? differences(grid.value, truth, position.value) : null;
    }),
    /** Hears why the turn on show could not be played, or null. */
    hear(fault: Problem | null): void {
      crash.value = fault instanceof BotCrash ? fault : null;
    },
    compareWith(chosen: Reference | null): void {
      chosenReferences.value = new Map(chosenReferences.value).set(grid.value?.name ?? "", chosen);
    },
  };
}
