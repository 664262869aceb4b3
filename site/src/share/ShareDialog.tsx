import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Choice } from "../ui/Choice.tsx";
import { Dialog, Failure } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";
import { useTask } from "../ui/use-task.ts";
import { choices, choose, tabs } from "./choices.ts";
import { LinkTab } from "./LinkTab.tsx";
import { LiveTab } from "./LiveTab.tsx";
import { PictureTab } from "./PictureTab.tsx";
import { prepare, type Shared } from "./prepare.ts";
import { words } from "./words.ts";
import "./share.css";

const isLocal = () => /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function ShareDialog({ shared, onClose }: { shared: Shared; onClose(): void }) {
  const say = words.value;
  const { tab } = choices.value;
  const preparing = useTask(prepare);
  useLayoutEffect(() => void preparing.ask(shared), []);
  const prepared = preparing.answer.value;
  const fault = prepared?.fault ?? preparing.fault.value;
  /** The address of the picture, once the author has uploaded it. */
  const pasted = useSignal("");

  return (
    <Dialog title={text.value.share.title} onClose={onClose}>
      <Choice
        label={say.tabs}
        class="share-tabs"
        options={tabs}
        value={tab}
        onChange={(tab) => choose({ tab })}
        show={(tab) => say.tab[tab]}
      />
      <Failure fault={fault} />
      <div class="share" aria-busy={!prepared && !fault}>
        {prepared && tab === "link" && <LinkTab prepared={prepared} />}
        {prepared && tab === "live" && <LiveTab {...{ prepared, pasted }} />}
        {prepared && tab === "picture" && <PictureTab {...{ prepared, pasted }} />}
      </div>
      {isLocal() && <p class="facts share-note">{say.local}</p>}
    </Dialog>
  );
}
