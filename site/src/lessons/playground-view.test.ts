import { expect, test } from "vitest";
import { loadCore } from "../../build/node-core.ts";
import { positionLink } from "../address/link.ts";
import { askScene, subjectOf } from "../board/ask-scene.ts";
import { light } from "../board/palette.ts";
import type { Scene } from "../board/scene.ts";
import { readWork } from "../work/read.ts";
import { pictureOf, sceneIn } from "./FigureView.tsx";
import { figures } from "./figures/all.ts";
import { playgroundView } from "./playground-view.ts";
import { openFigure } from "./session.ts";

const core = await loadCore();

const planOf = ({ findings }: Scene) => ({
  secured: findings?.analysis.summary.secured,
  routes: findings?.analysis.routes.map(({ start, path, count }) => `${count} ${start} ${path.join(" ")}`).sort(),
});

test.each(Object.entries(figures))(
  "%s opens in the playground with the very same plan",
  { timeout: 30_000 },
  async (_, figure) => {
    const session = await openFigure(figure, core);
    for (const moves of [[], figure.challenge?.answer ?? []]) {
      await session.play(...moves);
      const panel = pictureOf(session, "en").panels.at(-1);
      if (!panel) throw new Error("the figure has no board");
      const shown = sceneIn({ ...panel, shows: panel.opens ?? panel.shows });
      const { work } = await readWork(
        core,
        new Blob([await positionLink(core, shown.position, playgroundView(shown), "")]),
      );
      expect(work.view.layers).toEqual(expect.arrayContaining([...shown.view.layers]));
      if (!shown.view.layers.includes("routes")) continue;
      expect(planOf(await askScene(core, subjectOf(work.study, work.view), light))).toEqual(planOf(shown));
    }
  },
);
