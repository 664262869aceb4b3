import { useMemo } from "preact/hooks";
import { Board } from "../board/Board.tsx";
import { Caption } from "../board/Caption.tsx";
import { Legend, orderEntries } from "../board/Legend.tsx";
import { botOrders } from "../board/scene.ts";
import { MarkTools } from "../marks/MarkTools.tsx";
import { PlayLayer } from "../play/PlayLayer.tsx";
import { Choice } from "../ui/Choice.tsx";
import { palette, text } from "../ui/preferences.ts";
import { modes } from "./draft.ts";
import { Fates, fateLayer } from "./Fates.tsx";
import { PlayTools } from "./PlayTools.tsx";
import { handleToolKey } from "./shortcuts.ts";
import type { Playground } from "./state.ts";
import { Timeline } from "./Timeline.tsx";
import { Hint, History, Toolbar, ToolOptions } from "./Toolbar.tsx";
import { studyText } from "./words.ts";

interface Props {
  playground: Playground;
}

/** The board, with its tools above, and its timeline and words below. */
export function Stage({ playground }: Props) {
  const { mode, hasGame, timed } = playground;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div
      class="stage card"
      data-mode={mode.value}
      data-below={hasGame.value ? "chart" : timed.value ? "timeline" : undefined}
      onKeyDown={(event) => handleToolKey(playground, event)}
    >
      <div class="toolbar">
        <Choice
          label={studyText.value.mode}
          class="modes"
          options={modes}
          value={mode.value}
          onChange={playground.setMode}
          show={(option) => studyText.value.modes[option]}
        />
        <Tools playground={playground} />
      </div>
      {playground.keeper.opening.value ? (
        <div class="placeholder" />
      ) : (
        <>
          <Picture playground={playground} />
          {timed.value && <Timeline playground={playground} />}
          <Words playground={playground} />
          <Key playground={playground} />
        </>
      )}
      <Loading playground={playground} />
    </div>
  );
}

function Tools({ playground }: Props) {
  const mode = playground.mode.value;
  if (mode === "mark") return <MarkTools marking={playground.marking} />;
  return mode === "play" ? (
    <>
      <PlayTools playground={playground} />
      <History playground={playground} />
    </>
  ) : (
    <>
      <Toolbar playground={playground} />
      <History playground={playground} />
      <Hint playground={playground} />
      <ToolOptions playground={playground} />
    </>
  );
}

function Picture({ playground }: Props) {
  const { editor, hand, play, mode, live, scene, gestures, target, zoomed } = playground;
  const colours = palette.value;
  const tool = { draw: editor.brush.value.tool, play: hand.tool.value, mark: "pen" }[mode.value];
  const fates = useMemo(() => <Fates playground={playground} />, [playground]);
  const orders = useMemo(() => <PlayLayer play={play} hand={hand} palette={colours} />, [play, hand, colours]);
  return (
    <div
      class="viewport"
      data-tool={tool}
      data-zoomed={zoomed.value || undefined}
      aria-busy={live.busy}
      data-current={scene.value.findings?.position === scene.value.position ? scene.value.position.turn : undefined}
    >
      <Board scene={scene.value} gestures={gestures.value} target={target} text={text.value} under={fates}>
        {orders}
      </Board>
    </div>
  );
}

function Words({ playground: { scene, target } }: Props) {
  return <Caption scene={scene.value} target={target.value} text={text.value} />;
}

function Key({ playground }: Props) {
  const { told, toldTurn, play } = playground;
  const advised = botOrders(told.value);
  const given = play.running.value ? [] : (toldTurn.value.preview?.orders ?? []);
  const unnamed = given.filter(({ kind }) => !advised.some((order) => order.kind === kind));
  const extra = [...fateLayer(playground).legend, ...orderEntries(unnamed, palette.value, text.value)];
  return <Legend scene={told.value} text={text.value} extra={extra} />;
}

function Loading({ playground: { engine } }: Props) {
  const share = engine.loading.value;
  if (share === null) return null;
  return (
    <label class="loading">
      {text.value.page.loading}
      <progress value={share} />
    </label>
  );
}
