import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<T extends string> {
  label: string;
  class?: string;
  options: readonly T[];
  value: T | null;
  onChange(value: T): void;
  show(option: T): ComponentChildren;
}

/** One of a few, as a row of joined buttons. They are radio buttons underneath. */
export function Choice<T extends string>({ label, options, value, onChange, show, ...props }: ChoiceProps<T>) {
  const name = useId();
  return (
    <div class={`choice ${props.class ?? ""}`} role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option} data-option={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {show(option)}
        </label>
      ))}
    </div>
  );
}
