import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isComposing } from "./keys.ts";

interface Props {
  label: string;
  value: string;
  rows?: number;
  longest?: number;
  placeholder?: string;
  /** The value that some typing stands for. */
  tidy(typed: string): string;
  /** Whether to wait until the box is left, or Enter is pressed, because half a value means nothing. */
  whole?: boolean;
  onChange(value: string): void;
}

/** One line of text, which wraps. What is typed stays as typed for as long as it stands for the value. */
export function TextField({ label, value, rows = 1, longest, placeholder, tidy, whole, onChange }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (box.current && tidy(box.current.value) !== value) box.current.value = value;
  }, [value]);
  const id = useId();
  const take = () => onChange(tidy(box.current?.value ?? ""));
  function keyDown(event: KeyboardEvent): void {
    if (event.key !== "Enter" || isComposing(event)) return;
    event.preventDefault();
    take();
  }
  return (
    <div class="text-field">
      <label for={id}>{label}</label>
      <textarea
        ref={box}
        {...{ id, rows, placeholder }}
        maxLength={longest}
        spellcheck={!whole}
        onInput={whole ? undefined : take}
        onChange={take}
        onKeyDown={keyDown}
      />
    </div>
  );
}
