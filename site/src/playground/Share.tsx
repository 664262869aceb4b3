import { useMemo } from "preact/hooks";
import { ShareDialog } from "../share/ShareDialog.tsx";
import type { Subject } from "../share/subject.ts";
import { fateLayer } from "./Fates.tsx";
import type { Playground } from "./state.ts";

function subjectOf(playground: Playground): Subject {
  const { engine, editor, view, play, hasGame, desk } = playground;
  const game = { frames: desk.table.frames.peek(), names: desk.names.peek() };
  return {
    core: engine,
    position: editor.settled.peek(),
    view: view.peek(),
    orders: play.preview.peek()?.orders ?? [],
    ground: (palette, language) => fateLayer(playground, palette, language),
    record: hasGame.peek() ? { game, index: desk.table.index.peek() } : null,
  };
}

export function Share({ playground, onClose }: { playground: Playground; onClose(): void }) {
  const subject = useMemo(() => subjectOf(playground), []);
  return <ShareDialog subject={subject} onClose={onClose} />;
}
