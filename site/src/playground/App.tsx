import { useState } from "preact/hooks";
import { ShareDialog } from "../share/ShareDialog.tsx";
import { text } from "../ui/preferences.ts";
import { Compose } from "./compose/Compose.tsx";
import { Header } from "./header/Header.tsx";
import { Headline } from "./headline/Headline.tsx";
import { handleToolKey } from "./keys.ts";
import { compact } from "./layout.ts";
import { MyWork } from "./my-work/MyWork.tsx";
import { DropZone } from "./open/DropZone.tsx";
import { NewMap } from "./open/NewMap.tsx";
import { OpenDialog } from "./open/OpenDialog.tsx";
import type { Page } from "./page.ts";
import { Panels } from "./panels/Panels.tsx";
import { Notices } from "./stage/Notices.tsx";
import { Stage } from "./stage/Stage.tsx";
import { Words } from "./stage/Words.tsx";
import { Timeline } from "./timeline/Timeline.tsx";
import { Toolbar } from "./toolbar/Toolbar.tsx";
import { studyText } from "./words.ts";

type DialogName = "myWork" | "open" | "newMap" | "share";

export function App({ page }: { page: Page }) {
  const { core, log, library, tab, link, opener, editor, chart, playouts, judge, mode, hasTurns, atUnreadLink } = page;
  const [dialog, setDialog] = useState<DialogName | null>(null);
  const waiting = tab.shown.value === null;
  const titles = {
    myWork: studyText.value.works.title,
    open: studyText.value.open.title,
    newMap: text.value.newMap.title,
    share: text.value.share.title,
  };

  /** What one dialog could not open is not for the page or the next dialog to repeat. */
  function show(next: DialogName | null): void {
    if (tab.opening.fault.peek() && !(next === "share" || dialog === "share")) void tab.opening.ask(null);
    setDialog(next);
  }
  const onClose = () => show(null);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears keys that bubble up from its controls
    <div class="playground" data-mode={mode.value} onKeyDown={(event) => handleToolKey(editor, mode.peek(), event)}>
      <Header link={link}>
        {(["myWork", "open", "newMap", "share"] as const).map((name) => (
          <button
            key={name}
            type="button"
            class={name === "share" ? "primary" : undefined}
            disabled={waiting && name === "share"}
            onClick={() => show(name)}
          >
            {titles[name]}
          </button>
        ))}
      </Header>
      <main>
        {!compact.value && <Toolbar {...{ tab, editor, judge }} />}
        <Stage editor={editor} owner={tab.shown} loading={core.loading}>
          <Notices
            {...{ tab, library, opener, editor, chart, judge, atUnreadLink }}
            inDialog={dialog !== null && dialog !== "share"}
          />
        </Stage>
        <div class="below" inert={waiting}>
          {hasTurns.value && <Timeline {...{ tab, editor, chart, judge }} />}
          <Words editor={editor} roomy={!hasTurns.value} />
        </div>
        <Headline {...{ tab, editor, hasTurns }} />
        <Panels {...{ log, tab, editor, chart, playouts, judge, mode, hasTurns }} />
      </main>
      <DropZone take={(data) => opener.take(data).then((opened) => opened && dialog !== "myWork" && setDialog(null))} />
      {dialog === "myWork" && <MyWork {...{ tab, library, opener, onClose }} />}
      {dialog === "open" && <OpenDialog {...{ opener, onClose }} opening={tab.opening} />}
      {dialog === "newMap" && <NewMap {...{ tab, opener, onClose }} drawing={editor.drawing} />}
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
