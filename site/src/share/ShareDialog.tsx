import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isLocal } from "../address/site.ts";
import { withLayer } from "../board/view.ts";
import { Choice } from "../ui/Choice.tsx";
import { Dialog, Failure, Tick } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";
import { useTask } from "../ui/use-task.ts";
import { inView } from "../work/work.ts";
import { choices, choose, tabs } from "./choices.ts";
import { LinkTab } from "./LinkTab.tsx";
import { LiveTab } from "./LiveTab.tsx";
import { PictureTab } from "./PictureTab.tsx";
import { prepare, type Shared } from "./prepare.ts";
import { composeText, words } from "./words.ts";
import "./share.css";

interface Props {
  /** What is being shared, as it is now. Only Compose changes it while the dialog is open. */
  shared(): Shared;
  /** The content of that tab. */
  compose: ComponentChildren;
  onClose(): void;
}

export function ShareDialog({ shared, compose, onClose }: Props) {
  const say = words.value;
  const { tab } = choices.value;
  const preparing = useTask(prepare);
  const bar = useSignal(shared().work.view.layers.includes("bar"));
  const composing = tab === "compose";
  useLayoutEffect(() => {
    const { work, ...rest } = shared();
    void preparing.ask(composing ? null : { ...rest, work: inView(withLayer(work.view, "bar", bar.value))(work) });
  }, [bar.value, composing]);
  const prepared = preparing.last.value?.answer;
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
        show={(tab) => (tab === "compose" ? composeText.value.tab : say.tab[tab])}
      />
      <Failure fault={fault} />
      {tab !== "link" && !composing && (
        <Tick checked={bar.value} onChange={(on) => (bar.value = on)}>
          {text.value.layers.name.bar}
        </Tick>
      )}
      <div class="share" aria-busy={preparing.busy.value}>
        {composing && compose}
        {prepared && tab === "link" && <LinkTab prepared={prepared} />}
        {prepared && tab === "live" && <LiveTab {...{ prepared, pasted }} />}
        {prepared && tab === "picture" && <PictureTab {...{ prepared, pasted }} />}
      </div>
      {isLocal() && <p class="facts share-note">{say.local}</p>}
    </Dialog>
  );
}
