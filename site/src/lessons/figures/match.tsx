import type { Editor } from "../../tools/editor.ts";
import { Choice } from "../../ui/Choice.tsx";
import { tilesOwned } from "../ask.ts";
import { figure } from "../figure.ts";

const tools = ["move", "spawn", "build"] as const;

export const orderSpawns = ({ ordering }: Editor) => ordering.setTool("spawn");

export function endTurn({ play, ordering }: Editor): void {
  play.playTurn();
  ordering.setTool("move");
}

/** The reader plays Blue, for a number of turns or to the game's end. */
const match = (board: string, turns = Infinity) =>
  figure({
    board,
    scrap: true,
    asks: ({ ask }) => ({ tiles: ask([], (core, { position }) => tilesOwned(core, position)) }),
    opponent: "nearest",
    isLocked: ({ position }) => position.turn > turns,
    tells({ scene: { position, turn }, tiles, editor, say }) {
      const { play, ordering } = editor;
      const [{ outcome }, skip] = [play.frame.value, ordering.refusal.value];
      const isOver = outcome !== undefined || position.turn > turns;
      const standing = [
        say.game.score(position.turn - 1, tiles.blue, tiles.red),
        isOver ? say.game.over : say.game.purse(turn?.left.blue.matter ?? position.matter.blue),
      ];
      const tool = tools.find((each) => each === ordering.tool.value) ?? "move";
      return {
        controls: (
          <>
            <Choice<typeof tool>
              label={say.hand.tool}
              options={tools}
              value={tool}
              onChange={ordering.setTool}
              show={(each) => say.game.tools[each]}
            />
            <button
              type="button"
              aria-disabled={!play.commands.value.blue}
              onClick={() => play.setCommands("blue", "")}
            >
              {say.game.clear}
            </button>
            <button type="button" class="primary" aria-disabled={isOver} onClick={() => isOver || endTurn(editor)}>
              {say.game.endTurn}
            </button>
          </>
        ),
        readout: outcome ? say.game.outcome(outcome) : standing.join(say.gap),
        refusal: skip && say.game.refused[tool],
      };
    },
  });

export const duel = match(`
  6 8   8 . 8 8 8   6
  8 8b1 8 8 4 8 8   8
  8 8   8 4 8 8 8r1 8
  6 8   8 8 . 8 8   6`);

export const landGoal = { turns: 3, tiles: 7 };

export const landGrab = figure({
  ...match(
    `
    8 8   8 8 . 8
    8 8b1 8 8 . 8r1
    8 8   8 8 . 8`,
    landGoal.turns,
  ),
  challenge: {
    isMet: ({ tiles }) => tiles.blue >= landGoal.tiles,
    // biome-ignore format: a row a turn
    answer: [
      [[1, 1], [2, 1]], orderSpawns, [[1, 1]], endTurn,
      [[2, 1], [3, 1]], [[1, 1], [0, 1]], orderSpawns, [[2, 1]], endTurn,
      [[3, 1], [3, 0]], [[0, 1], [0, 0]], [[2, 1], [2, 0]], endTurn,
    ],
  },
});
