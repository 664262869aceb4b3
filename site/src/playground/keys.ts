import type { ReadonlySignal } from "@preact/signals";
import { other } from "../game/position.ts";
import type { Play } from "../play/play.ts";
import { tools } from "../tools/brush.ts";
import type { Editor } from "../tools/editor.ts";
import { orderTools } from "../tools/ordering.ts";
import { isTextBox, type Undoable, undoByKey, within } from "../ui/keys.ts";
import type { Mode } from "../work/work.ts";

/** The page behind a dialog hears no keys, even if the focus has fallen out of it. */
const isTyping = ({ target }: KeyboardEvent) => isTextBox(target) || document.querySelector("dialog[open]") !== null;
const isModified = (event: KeyboardEvent) => event.ctrlKey || event.metaKey || event.altKey;

/** A number that has been entered is an edit of the work, which the box's own undo knows nothing of. */
const isEntered = (target: EventTarget | null) =>
  target instanceof HTMLInputElement && within(target, ".setup") && target.value === target.dataset.value;

/** Undo and redo, wherever on the page the focus is. */
export function handleHistoryKey(tab: Undoable, event: KeyboardEvent): void {
  if (!isTyping(event) || isEntered(event.target)) undoByKey(tab, event);
}

/** Single keys, which act only while the focus is on the board or its tools. */
export function handleToolKey(
  { drawing, ordering, assigning, view, select }: Editor,
  mode: Mode,
  event: KeyboardEvent,
): void {
  if (isModified(event) || isTyping(event) || !within(event.target, ".board, .toolbar")) return;
  const index = Number(event.key) - 1;
  if (event.key === "Escape") {
    if (ordering.aim.value) ordering.gestures.cancel();
    else if (view.value.tile) select(null);
  } else if (mode === "play" && orderTools[index]) ordering.setTool(orderTools[index]);
  else if (mode === "assign" && assigning.offered.value[index]) assigning.setTool(assigning.offered.value[index]);
  else if (mode === "draw" && tools[index]) drawing.setBrush({ tool: tools[index] });
  else if (mode === "draw" && event.key.toLowerCase() === "x")
    drawing.setBrush({ side: other(drawing.brush.value.side) });
}

/**
 * Space and the arrows work the timeline. A control that was reached by keyboard keeps those that it uses, but one
 * that only has the focus because it was clicked does not.
 */
export function listenForTimelineKeys(play: Play, hasTurns: ReadonlySignal<boolean>, toCostlyTurn: () => void): void {
  let clicked = false;
  const capture = { capture: true };
  addEventListener(
    "pointerdown",
    () => {
      clicked = true;
    },
    capture,
  );

  function keyDown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key === "Tab" || key === "ArrowUp" || key === "ArrowDown") clicked = false;
    if (!hasTurns.value || isModified(event) || event.shiftKey || isTyping(event)) return;
    if (key.toLowerCase() === "n" && !within(target, "select")) toCostlyTurn();
    const users = key === " " ? "button, summary, [type=checkbox], [type=radio]" : "[type=radio], [role=tab]";
    if (!clicked && within(target, `.board, select, ${users}`)) return;
    const index = play.index.value;
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: Infinity }[key];
    if (key !== " " && to === undefined) return;
    event.preventDefault();
    event.stopPropagation();
    if (to !== undefined) play.goTo(to);
    else if (!event.repeat) play.toggle();
  }
  addEventListener("keydown", keyDown, capture);
}
