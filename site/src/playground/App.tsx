import { useState } from "preact/hooks";
import { methodAddress } from "../text/site.ts";
import { Header } from "../ui/Header.tsx";
import { text } from "../ui/preferences.ts";
import { Advice } from "./Advice.tsx";
import { Details } from "./Details.tsx";
import { DropZone } from "./DropZone.tsx";
import { NewMap } from "./NewMap.tsx";
import { Notices } from "./Notices.tsx";
import { Open } from "./Open.tsx";
import { Players } from "./Players.tsx";
import { Share } from "./Share.tsx";
import { Stage } from "./Stage.tsx";
import { Summary } from "./Summary.tsx";
import { Layers, Steps } from "./Switches.tsx";
import type { Playground } from "./state.ts";
import { Variations } from "./Variations.tsx";
import { studyText } from "./words.ts";

export function App({ playground }: { playground: Playground }) {
  const say = text.value;
  const [dialog, setDialog] = useState<"open" | "newMap" | "share" | null>(null);
  const close = () => setDialog(null);
  const waiting = playground.keeper.opening.value;
  return (
    <>
      <Header>
        <button type="button" disabled={waiting} onClick={() => setDialog("open")}>
          {studyText.value.open.title}
        </button>
        <button type="button" disabled={waiting} onClick={() => setDialog("newMap")}>
          {say.newMap.title}
        </button>
        <button type="button" class="primary" disabled={waiting} onClick={() => setDialog("share")}>
          {say.share.title}
        </button>
      </Header>
      <main class="playground">
        <div class="column">
          <Stage playground={playground} />
          <Notices playground={playground} inDialog={dialog === "open"} />
        </div>
        <div class="panels" inert={waiting}>
          {playground.mode.value === "play" && <Players playground={playground} />}
          {playground.hasGame.value && <Variations playground={playground} />}
          <Summary playground={playground} />
          <Layers playground={playground} />
          <Advice playground={playground} />
          <Steps playground={playground} />
          <Details playground={playground} />
          <a class="credit" href={methodAddress}>
            {say.page.credit}
          </a>
        </div>
      </main>
      <DropZone bringing={playground.bringing} onOpened={close} />
      {dialog === "open" && <Open playground={playground} onClose={close} />}
      {dialog === "newMap" && <NewMap playground={playground} onClose={close} />}
      {dialog === "share" && <Share playground={playground} onClose={close} />}
    </>
  );
}
