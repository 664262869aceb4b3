import { expect, test } from "vitest";
import { formatView, parseView } from "../keys/view-keys.ts";
import { formatMarks, type Mark, markLimits, parseMarks } from "../view/marks.ts";
import { defaultView } from "../view/view.ts";
import { marksAfter, type Pen } from "./marking.ts";

test.each(["a; highlight 1,1", '"quoted" \\', "&side=red#v=2", "100% *橋* (_x_) +", "🙂"])(
  "the label %s survives a link",
  (text) => {
    const marks: Mark[] = [
      { kind: "label", at: [1, 2], colour: "red", text },
      { kind: "arrow", at: [0, 0], to: [23, 11], colour: "ink" },
    ];
    const keys = formatView({ ...defaultView, marks });
    expect(keys).toMatch(/^[A-Za-z0-9%+,=&.-]+$/);
    expect(parseView(keys)).toEqual({ ...defaultView, marks });
  },
);

test("what is not a mark is handed back, and the rest is kept", () => {
  const { marks, unread } = parseMarks("arrow 1,2; highlight 3, 4 blue;; circle 1,1; highlight 1,1 mauve");
  expect(marks).toEqual([{ kind: "highlight", at: [3, 4], colour: "blue" }]);
  expect(unread).toEqual(["arrow 1,2", "circle 1,1", "highlight 1,1 mauve"]);
  expect(parseMarks("highlight 1,1;".repeat(markLimits.marks + 1))).toMatchObject({ unread: [], excess: 1 });
});

test.each([
  ["ARROW 1,2 3,2 Red", "arrow 1,2 3,2 red"],
  ["ａｒｒｏｗ　１，２　３，２", "arrow 1,2 3,2"],
  ["label (5, 0) “The bridge”", 'label 5,0 "The bridge"'],
  ["label 5,0 「橋；１」；highlight 1,1", 'label 5,0 "橋；１";highlight 1,1'],
])("%s is read as it was meant", (typed, clean) => {
  expect(parseMarks(typed)).toEqual(parseMarks(clean));
  expect(formatMarks(parseMarks(typed).marks)).toBe(clean);
});

test("a stroke adds a mark, recolours one, or takes one away", () => {
  const draw = (written: string, pen: Partial<Pen>) =>
    formatMarks(
      marksAfter(
        parseMarks(written).marks,
        [
          [0, 0],
          [1, 0],
        ],
        { tool: "arrow", colour: "ink", text: "", ...pen },
      ),
    );
  expect(draw("", {})).toBe("arrow 0,0 1,0");
  expect(draw("arrow 0,0 1,0", { colour: "red" })).toBe("arrow 0,0 1,0 red");
  expect(draw("arrow 0,0 1,0", {})).toBe("");
  expect(draw("highlight 0,0", { tool: "highlight" })).toBe("highlight 0,0;highlight 1,0");
  expect(draw("arrow 5,5 1,0;highlight 2,0", { tool: "erase" })).toBe("highlight 2,0");
});
