import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isBot, withPlayer } from "../../game/study.ts";
import type { Editor } from "../../tools/editor.ts";
import type { Editable } from "../../work/work.ts";
import type { Judge } from "./judge.ts";
import type { Pointed } from "./preview.ts";

interface Props {
  judge: Judge;
  turn: Pointed;
  class?: string;
  children: ComponentChildren;
}

/** While it is pointed at, focused or tapped, the board plays how the game goes on from its turn. */
export function LineButton({ judge: { preview }, turn, children, ...props }: Props) {
  const isOwn = () =>
    preview.pointed.peek()?.position === turn.position && preview.pointed.peek()?.commands === turn.commands;
  function point(): void {
    if (!isOwn()) preview.pointed.value = turn;
  }
  function leave(): void {
    if (isOwn()) preview.pointed.value = null;
  }
  useLayoutEffect(() => leave, [turn.position, turn.commands]);
  return (
    <button
      type="button"
      class={props.class}
      onClick={point}
      onFocus={point}
      onBlur={leave}
      onPointerEnter={point}
      // A lifted finger leaves too, but its line should go on playing.
      onPointerLeave={(event) => event.pointerType === "mouse" && leave()}
    >
      {children}
    </button>
  );
}

/** Plays a turn that the judge has named, as a variation if the line goes on. */
export function playAdvised(
  tab: Editable,
  { play }: Editor,
  judge: Judge,
  { position, side, commands }: Pointed,
): void {
  if (play.thinking.peek() || play.frame.peek().position !== position) return;
  // A bot in that seat would play its own turn instead.
  tab.change((work) => ({
    ...work,
    mode: "play",
    study: isBot(work.study.players[side]) ? withPlayer(work.study, side, "person") : work.study,
  }));
  // Whoever plays the bot's turn has asked for its opinion, even in a game against a bot.
  judge.switchTo(true);
  play.setCommands(side, commands);
  play.playTurn();
}
