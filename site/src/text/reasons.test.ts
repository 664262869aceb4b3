import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Mistake } from "../engine/bridge.ts";
import { boardMessages } from "./messages.ts";
import { playMessages } from "./play.ts";

// A code with no words falls back on the core's, so nothing else would notice one.

function codesIn(file: string, pattern: RegExp): string[] {
  const source = readFileSync(new URL(`../../../core/${file}`, import.meta.url), "utf8");
  const codes = [...source.matchAll(pattern)].map(([, code = ""]) => code);
  expect(codes).not.toEqual([]);
  return codes;
}

test("every reason for skipping a command has words in both languages", () => {
  for (const reason of codesIn("game/turn.go", /SkipReason = "(\w+)"/g)) {
    for (const say of Object.values(playMessages)) {
      expect(say.skipped({ side: "blue", command: "WAIT", reason })).not.toMatch(new RegExp(`[:。] ?${reason}[.。]$`));
    }
  }
});

test("every reason of the bot's has words in Japanese", () => {
  const order = { kind: "hold", side: "blue", count: 1, from: [0, 0], to: [0, 0], why: "" } as const;
  for (const reason of codesIn("internal/search/reason.go", /\{"(\w+)", "/g)) {
    expect(boardMessages.ja.orders.reason({ ...order, reason }), reason).not.toBe("");
  }
});

test("every mistake has words in Japanese", () => {
  for (const code of codesIn("internal/review/faults.go", /^\t\w+ += "(\w+)"/gm)) {
    expect(
      boardMessages.ja.judge.mistake({ code, kind: "attack", tile: [0, 0], tiles: [], count: 1, text: "" } as Mistake),
      code,
    ).not.toBe("");
  }
});
