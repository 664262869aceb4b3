import { expect, test } from "vitest";
import { withoutRobots, withoutTile, withRobots } from "./commands.ts";

test("orders are added to a line, and taken from it, without touching the rest", () => {
  const line = "MOVE 2 1 1 2 1; MESSAGE hi;MOVE 1 1 10 0 0;MOVE 1 1 1 1 2;SPAWN 1 1 1";
  expect(withRobots("WAIT", "SPAWN", 2, [1, 1])).toBe("SPAWN 2 1 1");
  expect(withRobots(line, "MOVE", 1, [1, 1], [2, 1])).toMatch(/^MOVE 3 1 1 2 1;MESSAGE hi;/);
  expect(withoutRobots(line, 2, [1, 1])).toBe("MOVE 1 1 1 2 1;MESSAGE hi;MOVE 1 1 10 0 0;SPAWN 1 1 1");
  expect(withoutTile(line, [1, 1])).toBe("MESSAGE hi;MOVE 1 1 10 0 0");
});
