import { effect, type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Bar } from "../../board/Bar.tsx";
import { Board } from "../../board/Board.tsx";
import { type Camera, createCamera } from "../../board/camera.ts";
import type { Editor } from "../../tools/editor.ts";
import { PlayLayer } from "../../tools/PlayLayer.tsx";
import { palette, text } from "../../ui/preferences.ts";
import type { Mode } from "../../work/work.ts";
import { ChosenRobot } from "../assign/AssignTools.tsx";
import { compact } from "../layout.ts";
import type { BotLog } from "../log/bot-log.ts";
import { LogLayer } from "../log/LogLayer.tsx";
import "./stage.css";

/** In tiles, on the narrowest of phones. */
const widestUnzoomed = 17;

interface Props {
  editor: Editor;
  log: BotLog;
  mode: ReadonlySignal<Mode>;
  /** The work on show. Zoom opens anew on each. */
  owner: ReadonlySignal<unknown>;
  /** The share of the engine that has arrived, while it loads. */
  loading: ReadonlySignal<number | null>;
  /** Notices, which lie over the board so that they move nothing. */
  children: ComponentChildren;
}

export function Stage({ editor, log, mode, owner, loading, children }: Props) {
  const camera = useMemo(createCamera, []);
  const wide = useComputed(() => editor.drawing.settled.value.width > widestUnzoomed || undefined);
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = () => {
      camera.roomPx.value = { width: room.current?.clientWidth ?? 0, height: room.current?.clientHeight ?? 0 };
    };
    const observer = new ResizeObserver(measure);
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => followWith(camera, editor, owner), []);
  return (
    <div class="stage" data-wide={wide}>
      <Evaluation {...editor} />
      <div ref={room} class="room">
        <Picture {...{ editor, log, mode, camera }} />
      </div>
      {children}
      <Loading share={loading} />
    </div>
  );
}

/** Opens the camera on each work and each shape of window, and keeps the action and what is pointed at in view. */
function followWith(camera: Camera, { drawing, play, target, scene }: Editor, owner: Props["owner"]): () => void {
  const stops = [
    effect(() => {
      void owner.value;
      camera.open(compact.value ? drawing.settled.peek() : null);
    }),
    play.index.subscribe(() => camera.follow(drawing.settled.peek())),
    target.subscribe((pointed) => {
      const at =
        pointed && ("tile" in pointed ? pointed.tile : scene.peek()?.findings?.analysis.routes[pointed.route]?.path[0]);
      if (at) camera.reveal(drawing.settled.peek(), at);
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}

function Evaluation({ scene }: Pick<Editor, "scene">) {
  return <div class="evaluation">{scene.value && <Bar scene={scene.value} text={text.value} />}</div>;
}

function Picture({ editor, log, mode, camera }: Pick<Props, "editor" | "log" | "mode"> & { camera: Camera }) {
  const { drawing, ordering, play, live, gestures, target } = editor;
  const [scene, colours] = [editor.scene.value, palette.value];
  const moving = useMemo(() => <PlayLayer {...{ play, ordering }} palette={colours} />, [colours]);
  const logged = useMemo(() => <LogLayer {...{ log, editor }} />, []);
  if (!scene) return null;
  return (
    <div
      class="viewport"
      data-tool={{ draw: drawing.brush.value.tool, play: ordering.tool.value, mark: "pen", assign: "pen" }[mode.value]}
      aria-busy={live.analysis.busy.value || live.turn.busy.value}
      data-current={scene.findings && !scene.stale ? scene.position.turn : undefined}
    >
      <Board {...{ scene, target, camera }} gestures={gestures.value} text={text.value}>
        {moving}
        {logged}
        {mode.value === "assign" && <ChosenRobot {...editor} />}
      </Board>
    </div>
  );
}

function Loading({ share }: { share: Props["loading"] }) {
  if (share.value === null) return null;
  return (
    <label class="loading">
      {text.value.page.loading}
      <progress value={share.value} />
    </label>
  );
}
