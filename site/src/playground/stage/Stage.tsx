import { effect, type ReadonlySignal, useComputed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Beside } from "../../board/Beside.tsx";
import { type Camera, createCamera } from "../../board/camera.ts";
import { EditorBoard } from "../../tools/EditorBoard.tsx";
import type { Editor } from "../../tools/editor.ts";
import { language, text } from "../../ui/preferences.ts";
import { compact } from "../layout.ts";
import "./stage.css";

/** In tiles, on the narrowest of phones. */
const widestUnzoomed = 17;

interface Props {
  editor: Editor;
  /** The work on show. Zoom opens anew on each. */
  owner: ReadonlySignal<unknown>;
  /** The share of the engine that has arrived, while it loads. */
  loading: ReadonlySignal<number | null>;
  /** Notices, which lie over the board so that they move nothing. */
  children: ComponentChildren;
}

export function Stage({ editor, owner, loading, children }: Props) {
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
      <BesideBoard {...editor} />
      <div ref={room} class="room">
        <Viewport {...{ editor, camera }} />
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

function BesideBoard({ scene }: Pick<Editor, "scene">) {
  return <div class="evaluation">{scene.value && <Beside scene={scene.value} language={language.value} />}</div>;
}

function Viewport({ editor, camera }: { editor: Editor; camera: Camera }) {
  const { drawing, ordering, live, mode } = editor;
  const scene = editor.scene.value;
  if (!scene) return null;
  return (
    <div
      class="viewport"
      data-tool={
        { review: "move", draw: drawing.brush.value.tool, play: ordering.tool.value, mark: "pen", assign: "pen" }[
          mode.value
        ]
      }
      aria-busy={live.analysis.busy.value || live.turn.busy.value}
      data-current={scene.findings && !scene.stale ? scene.position.turn : undefined}
    >
      <EditorBoard {...{ editor, scene, camera }} language={language.value} />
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
