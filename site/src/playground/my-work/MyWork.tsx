import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { siteMessages } from "../../text/site.ts";
import { Failure, FileButton } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { useUndoKeys } from "../../ui/keys.ts";
import { NameBox } from "../../ui/NameBox.tsx";
import { lastDownload } from "../../ui/persistence.ts";
import { language, text } from "../../ui/preferences.ts";
import { achievements } from "../../ui/progress.ts";
import { useTask } from "../../ui/use-task.ts";
import { exerciseNames } from "../../work/code.ts";
import type { Library } from "../../work/library.ts";
import { hasAchievements } from "../../work/progress.ts";
import type { Entry, Version } from "../../work/store.ts";
import type { Tab } from "../../work/tab.ts";
import type { Opener } from "../open/opener.ts";
import { playText, studyText } from "../words.ts";
import { saveBackup } from "./download.ts";
import { Keeping, wordTime } from "./Keeping.tsx";
import { CodeThumbnail, Thumbnail } from "./Thumbnail.tsx";
import "./my-work.css";

function nameOf({ name, names, seed, position, code }: Entry): string {
  const say = studyText.value.works;
  if (code !== undefined) return name || playText.value.player.mine || "";
  return name || Object.values(names).filter(Boolean).join(" – ") || (seed ? say.seed(seed) : say.board(position));
}

function contentsOf({ code, variations }: Entry): string {
  const say = siteMessages[language.value].code;
  if (code === undefined) return studyText.value.works.variations(variations);
  return code === "contest" ? say.contest : say.steps(code, exerciseNames.length);
}

interface Props {
  tab: Tab;
  library: Library;
  opener: Opener;
  onClose(): void;
}

export function MyWork({ tab, library, opener, onClose }: Props) {
  const say = studyText.value.works;
  const listing = useTask(() => library.list());
  const refresh = () => listing.ask({});
  /** Whatever a button does to the store, so that its failure is shown. */
  const acting = useTask((action: () => Promise<void>) => action().finally(refresh));
  const { restored } = opener.remarks.value;
  useLayoutEffect(() => void refresh(), [opener.remarks.value, tab.shown.value]);
  /** The works that have been deleted since the dialog opened, the last one last. */
  const deleted = useSignal<readonly { name: string; version: Version }[]>([]);
  const lastDeleted = deleted.value.at(-1);
  const unread = listing.last.value && !listing.last.value.answer;
  const entries = unread ? library.unsaved() : listing.last.value?.answer;
  const list = useRef<HTMLUListElement>(null);

  async function remove(entry: Entry): Promise<void> {
    const version = await tab.remove(entry.id);
    if (version) deleted.value = [...deleted.value, { name: nameOf(entry), version }];
    // The button that had the focus is about to go.
    list.current?.focus({ preventScroll: true });
  }

  function undo(): void {
    const last = deleted.value.at(-1);
    if (!last) return;
    deleted.value = deleted.value.slice(0, -1);
    list.current?.focus({ preventScroll: true });
    act(() => tab.undelete(last.version));
  }
  useUndoKeys({ undo });

  /** Begins at once, since a task would drop an action that another overtakes. Try again repeats it. */
  function act(action: () => Promise<void>): void {
    const begun = [action()];
    void acting.ask(() => begun.pop() ?? action());
  }

  return (
    <div>
      {!unread && <p class="facts">{entries?.length === 0 ? say.none : say.about}</p>}
      {Boolean(entries?.length) && <Keeping downloaded={lastDownload()} />}
      <ul ref={list} class="works" tabIndex={-1} aria-busy={listing.busy.value}>
        {entries?.map((entry) => (
          <Item
            key={entry.id}
            entry={entry}
            isOpen={entry.id === tab.shown.value?.version.value.id}
            onOpen={() => tab.resume(entry.id).then((opened) => opened && onClose())}
            onName={(name) => act(() => library.rename(entry.id, name))}
            onRemove={() => act(() => remove(entry))}
          />
        ))}
      </ul>
      <div class="works-foot">
        <div class="row" role="status">
          {lastDeleted ? (
            <>
              <bdi>{say.deleted(lastDeleted.name)}</bdi>
              <button type="button" class="undo" onClick={undo}>
                {text.value.tools.undo}
              </button>
            </>
          ) : (
            restored !== undefined && say.restored(restored)
          )}
        </div>
        <Failure fault={listing.fault.value ?? acting.fault.value ?? tab.opening.fault.value} />
        <div class="row">
          <button
            type="button"
            disabled={!entries?.length && !hasAchievements(achievements.value)}
            onClick={() => act(() => saveBackup(library))}
          >
            {say.download}
          </button>
          <FileButton label={say.upload} onFile={opener.open} />
        </div>
      </div>
    </div>
  );
}

interface ItemProps {
  entry: Entry;
  isOpen: boolean;
  onOpen(): void;
  onName(name: string): void;
  onRemove(): void;
}

function Item({ entry, isOpen, onOpen, onName, onRemove }: ItemProps) {
  const { works: say, lines } = studyText.value;
  const [renaming, setRenaming] = useState(false);
  const name = nameOf(entry);
  const picture = entry.code === undefined ? <Thumbnail position={entry.position} /> : <CodeThumbnail />;
  const when = wordTime(entry.edited);
  return (
    <li>
      {renaming ? (
        <>
          {picture}
          <NameBox label={say.name} name={entry.name} shown={name} onName={onName} onDone={() => setRenaming(false)} />
        </>
      ) : (
        <button type="button" class="plain" data-work={entry.id} aria-current={isOpen} onClick={onOpen}>
          {picture}
          <span>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <span class="facts">{[when, contentsOf(entry), isOpen && say.isOpen].filter(Boolean).join(" · ")}</span>
          </span>
        </button>
      )}
      <IconButton glyph="rename" label={lines.rename(name)} onClick={() => setRenaming(true)} />
      <IconButton glyph="remove" label={lines.remove(name)} onClick={onRemove} />
    </li>
  );
}
