import { type Findings, first, gridAt, never } from "../../engine/analysis.ts";
import type { XY } from "../../game/position.ts";
import type { LessonMessages } from "../../text/lessons.en.ts";

// Nobody reaches a flag that has turned to grass, but no challenge is met that way.

export const lasts = ({ analysis }: Findings, flag: XY): boolean => gridAt(analysis.grassAt, flag) === never;

export const isWon = (findings: Findings, flag: XY): boolean =>
  lasts(findings, flag) && gridAt(findings.analysis.first, flag) === first.me;

export const raceReadout = (findings: Findings, flag: XY, say: LessonMessages): string =>
  lasts(findings, flag)
    ? say.figure.race(gridAt(findings.analysis.me, flag), gridAt(findings.analysis.foe, flag))
    : say.figure.flagLost;
