import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { isLocal } from "../address/site.ts";
import { barLayer } from "../layers/bar.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog, Failure } from "../ui/controls.tsx";
import { language, text } from "../ui/preferences.ts";
import { Tick } from "../ui/Tick.tsx";
import { choices, choose, tabs } from "./choices.ts";
import { LinkTab } from "./LinkTab.tsx";
import { LiveTab } from "./LiveTab.tsx";
import { PictureTab } from "./PictureTab.tsx";
import type { Shared } from "./prepare.ts";
import { useSharing } from "./use-sharing.ts";
import { composeText, shareText } from "./words.ts";
import "./share.css";

interface Props {
  /** What is being shared, as it is now. Only Compose changes it while the dialog is open. */
  shared(): Shared;
  /** The content of that tab. */
  compose: ComponentChildren;
  onClose(): void;
}

export function ShareDialog({ shared, compose, onClose }: Props) {
  const say = shareText.value;
  const { tab, bar, prepared, fault, busy, readEdits } = useSharing(shared);
  const composing = tab === "compose";
  /** The address of the picture, once the author has uploaded it. */
  const pasted = useSignal("");

  return (
    <Dialog title={text.value.share.title} onClose={onClose}>
      <Choice
        label={say.tabs}
        class="share-tabs"
        options={tabs}
        value={choices.value.tab}
        onChange={(tab) => choose({ tab })}
        show={(tab) => (tab === "compose" ? composeText.value.tab : say.tab[tab])}
      />
      <Failure fault={fault} />
      {tab !== "link" && !composing && (
        <Tick checked={bar.value} onChange={(on) => (bar.value = on)}>
          {barLayer.words?.[language.value].name}
        </Tick>
      )}
      <div class="share" aria-busy={busy}>
        {composing && compose}
        {prepared && tab === "link" && <LinkTab prepared={prepared} />}
        {prepared && tab === "live" && (
          <LiveTab {...{ prepared, pasted, busy }} study={shared().work.study} onEdit={readEdits} />
        )}
        {prepared && tab === "picture" && <PictureTab {...{ prepared, pasted }} />}
      </div>
      {isLocal() && <p class="facts share-note">{say.local}</p>}
    </Dialog>
  );
}
