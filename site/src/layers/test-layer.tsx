import { onTile } from "../board/geometry.ts";
import type { Layer } from "../board/layer.ts";
import { answerTo, type Question } from "../board/scene.ts";

// A whole small layer, which only own-layer.test.tsx puts in the list.

const counting: Question<string, number> = {
  asked: () => "board",
  answer: async (core, { position }) => (await core.write(position, "board", "")).length,
};

export const sunLayer: Layer<{ letters: number }> = {
  name: "sun",
  words: { en: { name: "The sun", legend: { sun: "A sun" } }, ja: { name: "太陽", legend: { sun: "太陽" } } },
  control: { key: "layers", panel: "layers" },
  asks: counting,
  shows(scene) {
    const letters = answerTo(counting, scene);
    return letters ? { letters } : null;
  },
  draws: { badges: ({ letters }) => <circle r="9" transform={onTile([1, 0])} data-sun={letters} /> },
  legend: () => [[<circle key="sun" r="9" />, "A sun"]],
  explains: (_, [x]) => [x === 1 && "The sun is here."],
};
