import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  open: Name;
  onOpen(name: Name): void;
  show(name: Name): ComponentChildren;
  /** The open tab's panel. */
  children: ComponentChildren;
}

export function Tabs<Name extends string>({ label, names, open, onOpen, show, children }: Props<Name>) {
  const id = useId();

  function walk(event: KeyboardEvent): void {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && names.at((names.indexOf(open) + step) % names.length);
    if (!next) return;
    onOpen(next);
    document.getElementById(id + next)?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={walk}>
        {names.map((name) => (
          <button
            key={name}
            id={id + name}
            type="button"
            role="tab"
            aria-selected={name === open}
            tabIndex={name === open ? 0 : -1}
            data-tab={name}
            onClick={() => onOpen(name)}
          >
            {show(name)}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which a keyboard must be able to do */}
      <div key={open} class="panel" role="tabpanel" aria-labelledby={id + open} tabIndex={0}>
        {children}
      </div>
    </>
  );
}
