import { useState } from "preact/hooks";
import type { Core } from "../../engine/core.ts";
import type { DrawingTools } from "../../tools/drawing.ts";
import { Dialog } from "../../ui/controls.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import type { Library } from "../../work/library.ts";
import type { Tab } from "../../work/tab.ts";
import { MyWork } from "../my-work/MyWork.tsx";
import type { Ways } from "../start/Start.tsx";
import { doorText, studyText } from "../words.ts";
import { FromContest } from "./FromContest.tsx";
import { NewMap } from "./NewMap.tsx";
import { OpenText } from "./OpenText.tsx";
import type { Opener } from "./opener.ts";

const shelves = ["fresh", "works", "text", "contest"] as const;
export type Shelf = (typeof shelves)[number];

interface Props {
  core: Core;
  tab: Tab;
  library: Library;
  opener: Opener;
  drawing: DrawingTools;
  ways: Ways;
  first: Shelf;
  onClose(): void;
}

/** Everything that can be opened, in one place. */
export function LibraryDialog({ first, ...props }: Props) {
  const say = doorText.value.library;
  const [shelf, setShelf] = useState(first);
  function turnTo(next: Shelf): void {
    // What one shelf could not open is not for the next to repeat.
    if (props.tab.opening.fault.peek()) void props.tab.opening.ask(null);
    setShelf(next);
  }
  return (
    <Dialog title={say.title} onClose={props.onClose}>
      <div class="library">
        <Tabs
          label={say.title}
          names={shelves}
          open={shelf}
          onOpen={turnTo}
          show={(name) => (name === "works" ? studyText.value.works.title : say.shelves[name])}
        >
          {shelf === "fresh" && <NewMap {...props} />}
          {shelf === "works" && <MyWork {...props} />}
          {shelf === "text" && <OpenText {...props} opening={props.tab.opening} />}
          {shelf === "contest" && <FromContest />}
        </Tabs>
      </div>
    </Dialog>
  );
}
