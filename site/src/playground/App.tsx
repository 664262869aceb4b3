import { useComputed, useSignalEffect } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import type { LostGame } from "../engine/bridge.ts";
import { indexOfTurn } from "../game/game.ts";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { text } from "../ui/preferences.ts";
import { Compose } from "./compose/Compose.tsx";
import { Header } from "./header/Header.tsx";
import { Headline } from "./headline/Headline.tsx";
import { handleToolKey } from "./keys.ts";
import { compact } from "./layout.ts";
import { Opponents } from "./match/Opponents.tsx";
import { DropZone } from "./open/DropZone.tsx";
import { LibraryDialog, type Shelf } from "./open/LibraryDialog.tsx";
import type { Page } from "./page.ts";
import { Panels } from "./panels/Panels.tsx";
import { DiagnosisDialog } from "./review/DiagnosisDialog.tsx";
import { Scoreboard } from "./scoreboard/Scoreboard.tsx";
import { Notices } from "./stage/Notices.tsx";
import { Stage } from "./stage/Stage.tsx";
import { Words } from "./stage/Words.tsx";
import type { Ways } from "./start/Start.tsx";
import { Timeline } from "./timeline/Timeline.tsx";
import { Toolbar } from "./toolbar/Toolbar.tsx";
import { doorText } from "./words.ts";

/** The library is known by the shelf that it opens on. */
type OpenDialog = "share" | "opponents" | "diagnosis" | { readonly shelf: Shelf };

export function App({ page }: { page: Page }) {
  const { core, library, tab, opener, editor, chart, judge, mode, hasTurns } = page;
  const [dialog, setDialog] = useState<OpenDialog | null>(null);
  const waiting = tab.shown.value === null;
  // The other modes have their own row of options where the scoreboard stands.
  const scored = useComputed(() => mode.value === "review" || mode.value === "play").value;
  // On a phone this part scrolls, and each work begins at its top.
  const rest = useRef<HTMLDivElement>(null);
  useSignalEffect(() => void (tab.shown.value && rest.current?.scrollTo(0, 0)));

  /** What one dialog could not open is not for the page or the next dialog to repeat. */
  function show(next: OpenDialog | null): void {
    if (tab.opening.fault.peek() && !(next === "share" || dialog === "share")) void tab.opening.ask(null);
    setDialog(next);
  }
  const onClose = () => show(null);
  const ways: Ways = {
    watch: (index) => page.watch(index).then((opened) => opened && onClose()),
    play: () => show("opponents"),
  };

  async function showLibrary(): Promise<void> {
    const isEmpty = await library.list().then(
      (works) => works.length === 0,
      () => false,
    );
    show({ shelf: isEmpty ? "fresh" : "works" });
  }

  async function take(data: DataTransfer): Promise<void> {
    const files = [...data.files];
    if (files.length > 1) {
      void page.diagnosing.ask(files);
      return show("diagnosis");
    }
    // A file of works is brought back into the list that may be on show.
    if ((await opener.take(data)) && !opener.remarks.peek().restored) setDialog(null);
  }

  async function openExample({ file, turn, side }: LostGame): Promise<void> {
    const game = page.diagnosing.answer.peek()?.games.find((each) => each.file === file);
    if (!game || !(await page.openReviewed(Promise.resolve(game)))) return;
    judge.show({ index: indexOfTurn(editor.play.frames.peek(), turn), side });
    onClose();
  }

  const toolbar = <Toolbar {...{ tab, editor }} />;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div class="playground" data-mode={mode.value} onKeyDown={(event) => handleToolKey(editor, mode.peek(), event)}>
      <Header>
        <button type="button" onClick={showLibrary}>
          {doorText.value.library.title}
        </button>
        <button type="button" class="primary" disabled={waiting} onClick={() => show("share")}>
          {text.value.share.title}
        </button>
      </Header>
      <main>
        {!compact.value && toolbar}
        {scored && <Scoreboard play={editor.play} />}
        <Stage editor={editor} owner={tab.shown} loading={core.loading}>
          <Notices
            {...page}
            inDialog={dialog !== null && dialog !== "share"}
            showDiagnosis={() => show("diagnosis")}
            showBookmarklet={() => show({ shelf: "contest" })}
          />
        </Stage>
        <div class="below" inert={waiting}>
          {hasTurns.value && <Timeline {...{ editor, chart, judge }} named={!scored} />}
          <Words editor={editor} roomy={!hasTurns.value} />
        </div>
        <div class="rest" ref={rest}>
          {compact.value && toolbar}
          <Headline {...{ core, tab, editor, judge }} />
          <Panels {...page} ways={ways} />
        </div>
      </main>
      <DropZone take={take} />
      {dialog && typeof dialog === "object" && (
        <LibraryDialog
          {...{ core, tab, library, opener, ways, onClose }}
          drawing={editor.drawing}
          first={dialog.shelf}
        />
      )}
      {dialog === "diagnosis" && (
        <DiagnosisDialog diagnosing={page.diagnosing} onOpen={openExample} onClose={onClose} />
      )}
      {dialog === "opponents" && <Opponents {...{ core, tab, onClose }} />}
      {dialog === "share" && (
        <ShareDialog
          shared={() => ({ core, work: tab.work.peek(), layers: page.comparing.peek() })}
          compose={<Compose cores={{ core, bots: core }} tab={tab} />}
          onClose={onClose}
        />
      )}
    </div>
  );
}
