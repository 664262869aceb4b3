import type { Language } from "../text/messages.ts";
import { playMessages } from "../text/play.ts";
import { type GlyphName, IconButton } from "../ui/Glyph.tsx";
import type { Play } from "./play.ts";

interface Props {
  play: Play;
  language: Language;
}

function turnName({ play, language }: Props): string {
  const { position, outcome } = play.frame.value;
  return outcome ? playMessages[language].end : playMessages[language].turn(position.turn);
}

/** The buttons that go along a line. `ends` adds those for its first turn and its last. */
export function Transport({ play, language, ends }: Props & { ends?: boolean }) {
  const say = playMessages[language].timeline;
  const [index, last] = [play.index.value, play.frames.value.length - 1];
  const run = play.running.value ? "pause" : "run";
  const jump = (glyph: GlyphName, label: string, to: () => number) => (
    <IconButton
      glyph={glyph}
      label={label}
      idle={to() === index || to() < 0 || to() > last}
      onClick={() => play.goTo(to())}
    />
  );
  return (
    <>
      {ends && jump("first", say.first, () => 0)}
      {jump("previous", say.back, () => play.index.peek() - 1)}
      <IconButton glyph={run} label={say[run]} idle={last === 0 && !play.canRun.value} onClick={play.toggle} />
      {jump("next", say.forward, () => play.index.peek() + 1)}
      {ends && jump("last", say.last, () => last)}
    </>
  );
}

export const TurnName = (props: Props) => <b class="turn">{turnName(props)}</b>;

export function TurnSlider(props: Props) {
  const { play, language } = props;
  const last = play.frames.value.length - 1;
  return (
    <input
      type="range"
      aria-label={playMessages[language].timeline.slider}
      aria-valuetext={turnName(props)}
      disabled={last === 0}
      max={last}
      value={play.index.value}
      onInput={(event) => play.goTo(event.currentTarget.valueAsNumber)}
    />
  );
}
