import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import type { Side } from "../game/position.ts";
import { gameLinkOf } from "./link.ts";
import { readWork } from "./read.ts";
import { inView } from "./work.ts";

const core = await loadCore();
const open = async (source: Blob) => (await readWork(core, source)).work;

/** The side that sends nonsense forfeits. */
function lostBy(loser: Side, more = {}): string {
  const [blue, red] = loser === "blue" ? ["OOPS", "WAIT"] : ["WAIT", "OOPS"];
  return JSON.stringify({ uinput: ["seed=25"], outputs: { 0: ["WAIT", blue], 1: ["WAIT", red] }, ...more });
}

test.each(["blue", "red"] as const)("a game that %s lost opens on its review, from that side", async (side) => {
  expect(await open(new Blob([lostBy(side)]))).toMatchObject({ mode: "review", view: { side } });
});

test("a file's name, or its only log, says whose game it is", async () => {
  expect((await open(new File([lostBy("red")], "seed25-blue.json"))).view.side).toBe("blue");
  const errors = { 0: [null, null], 1: ["thinking", "thinking"] };
  expect((await open(new Blob([lostBy("blue", { errors })]))).view.side).toBe("red");
});

test("a link to a game keeps the side that it was shared from", async () => {
  const work = inView({ side: "blue" })(await open(new Blob([lostBy("red")])));
  expect((await open(new Blob([await gameLinkOf(core, work, "")]))).view.side).toBe("blue");
});
