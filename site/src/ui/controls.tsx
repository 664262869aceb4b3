import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { tryAgain } from "../engine/ask.ts";
import { breakdownOf, type Problem } from "../engine/fault.ts";
import { type Side, sides } from "../game/position.ts";
import { wordProblem } from "../text/messages.ts";
import { Choice } from "./Choice.tsx";
import { IconButton } from "./Glyph.tsx";
import { text } from "./preferences.ts";

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** When this changes, a number that was refused gives way to the value. */
  about?: unknown;
  onChange(value: number): void;
}

/** A whole number, taken once it is entered. One out of range stays in the box, with the range beside it. */
export function NumberField({ label, value, min, max, about, onChange }: NumberProps) {
  const input = useRef<HTMLInputElement>(null);
  // Set by hand, so that a redraw does not wipe what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.value = String(value);
  }, [value, about]);
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <input
        ref={input}
        id={id}
        type="number"
        required
        min={min}
        max={max}
        style={{ "--digits": String(max).length }}
        aria-describedby={`${id}-range`}
        data-value={value}
        onChange={({ currentTarget: box }) => box.validity.valid && onChange(box.valueAsNumber)}
      />
      <span id={`${id}-range`} class="range">
        {text.value.tools.range(min, max)}
      </span>
    </span>
  );
}

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removing, hands the focus back.
    return () => element?.close();
  }, []);
  // One that has been taken away hears of its closing later, when another may be open in its place.
  const closed = () => dialog.current && onClose();
  // The second half of the double click that opened it lands on the backdrop too.
  function closeOnBackdrop(event: MouseEvent): void {
    const { target, detail, clientX: x, clientY: y } = event;
    const box = dialog.current;
    if (!box || target !== box || detail > 1) return;
    const { left, right, top, bottom } = box.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return;
    // Otherwise the press would take the focus from the button that it is handed back to.
    event.preventDefault();
    onClose();
  }
  return (
    <dialog ref={dialog} aria-label={title} onClose={closed} onMouseDown={closeOnBackdrop}>
      <div class="dialog-head">
        <h2>{title}</h2>
        <IconButton glyph="close" label={text.value.page.close} onClick={onClose} />
      </div>
      {children}
    </dialog>
  );
}

/** A section that starts shut. Its content is not drawn, and so costs a stroke nothing, until it is opened. */
export function Fold({ title, children }: { title: ComponentChildren; children: () => ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children()}
    </details>
  );
}

interface SelectProps<T> {
  label: string;
  options: readonly T[];
  value: T;
  onChange(value: T): void;
  show(option: T): string;
}

/** One of many, as a menu. */
export function Select<T>({ label, options, value, onChange, show }: SelectProps<T>) {
  function choose(index: number): void {
    const option = options[index];
    if (option !== undefined) onChange(option);
  }
  return (
    <select
      aria-label={label}
      value={options.indexOf(value)}
      onChange={(event) => choose(event.currentTarget.selectedIndex)}
    >
      {options.map((option, index) => (
        <option key={index} value={index}>
          {show(option)}
        </option>
      ))}
    </select>
  );
}

/** Says what has failed. If it is the engine or the storage, it offers to try again. */
export function Failure({ fault }: { fault: Problem | null }) {
  return (
    fault && (
      <p class="error" role="alert">
        {wordProblem(fault, text.value)}{" "}
        {breakdownOf(fault) && (
          <button type="button" class="small" onClick={tryAgain}>
            {text.value.page.retry}
          </button>
        )}
      </p>
    )
  );
}

export function SideChoice(props: { label: string; value: Side; onChange(side: Side): void }) {
  return <Choice {...props} class="sides" options={sides} show={(side) => text.value.side[side]} />;
}

export function FileButton({ label, onFile }: { label: string; onFile(file: File): void }) {
  const picker = useRef<HTMLInputElement>(null);
  function take(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // So that the same file can be chosen again, once it is mended.
    input.value = "";
    if (file) onFile(file);
  }
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {label}
      </button>
      <input ref={picker} type="file" hidden onChange={(event) => take(event.currentTarget)} />
    </>
  );
}
