import { computed, effect, signal, untracked } from "@preact/signals";
import { createEngine } from "../engine/engine.ts";
import { followQuestion } from "../engine/latest.ts";
import type { Caller } from "../engine/play.ts";
import type { Position, XY } from "../game/position.ts";
import { createHand } from "../play/hand.ts";
import { createPlay } from "../play/play.ts";
import type { Desk } from "../study/desk.ts";
import { createPlayouts, type Fate, type Two } from "../study/playout.ts";
import { isGame, type Line } from "../study/study.ts";
import { type Standing, standingsOf } from "../study/trend.ts";
import { trailing } from "./trailing.ts";

const noFates: readonly Fate[] = [];

/** The parts that play a study: orders, bots, the chart's figures and playouts. */
export function createWhatIf(
  core: Caller,
  thinker: Caller,
  desk: Desk,
  onTap: (at: XY) => void,
  playing: () => boolean,
) {
  const seed = Math.floor(Math.random() * 1_000_000);
  const hasGame = computed(() => isGame(desk.study.value));
  /** Whether there are turns to go along, or to be played. */
  const timed = computed(() => playing() || hasGame.value);
  const play = createPlay({ core, thinker, table: desk.table, players: desk.players, seed, previewing: timed });
  const playouts = createPlayouts(createEngine());

  const trend = followQuestion(
    computed(() => (hasGame.value ? desk.table.frames.value : null)),
    (frames) => standingsOf(thinker, frames),
  );
  /** A game's last figures stay up until its next arrive, so that the chart does not blink on every turn. */
  const standings = signal<readonly Standing[]>([]);
  let chartedFrom: Position | null = null;
  effect(() => {
    const start = desk.table.frames.value[0].position;
    const waiting = hasGame.value && !trend.answer.value && !trend.fault.value;
    if (waiting && start === chartedFrom) return;
    chartedFrom = start;
    standings.value = trend.answer.value ?? [];
  });

  // A batch goes with the lines that it was played from.
  const compared = computed((): Two<Line> | null => {
    const batch = playouts.batch.value;
    const [first, second] = ([0, 1] as const).map((i) =>
      desk.lines.value.find(({ number, frames }) => number === batch?.lines[i] && frames.includes(batch.starts[i])),
    );
    return first && second ? [first, second] : null;
  });
  effect(() => {
    if (playouts.batch.value && !compared.value) untracked(playouts.clear);
  });
  const showFates = signal(true);

  return {
    play,
    /** The turn on show as the panels and the legend tell of it. */
    toldTurn: trailing(
      computed(() => ({ frame: play.frame.value, next: play.next.value, preview: play.preview.value })),
    ),
    hand: createHand(core, play, onTap),
    playouts,
    compared,
    showFates,
    fates: computed(() => (showFates.value && playouts.batch.value?.comparison?.fates) || noFates),
    hasGame,
    timed,
    standings,
    trendFault: trend.fault,
    pause(): void {
      play.running.value = false;
    },
  };
}
