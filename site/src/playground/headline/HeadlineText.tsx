import type { ComponentChildren } from "preact";
import { Glossed } from "../start/Glossed.tsx";

interface Props {
  title: string;
  detail: string;
  /** Whether it is about an earlier edit. */
  stale?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

/** The one thing that matters most about what is on show, and a line on why. */
export function HeadlineText({ title, detail, stale, children }: Props) {
  return (
    <div class="verdict" data-stale={stale || undefined}>
      <h2>
        <Glossed>{title}</Glossed>
      </h2>
      {detail && <p class="facts">{detail}</p>}
      {children && <div class="next-steps">{children}</div>}
    </div>
  );
}
