import type { ComponentChildren } from "preact";
import { type Asking, when } from "../engine/ask.ts";

interface Props {
  /** The core's writing of a link to what is on show. */
  link: Pick<Asking<unknown, string>, "answer" | "busy">;
  /** Makes the address from that link, or from "" if the core has failed. */
  to(link: string): string;
  target?: "_blank";
  title?: string;
  children: ComponentChildren;
}

/** A link that hands over what is on show. A press that comes just after an edit waits until that is in it. */
export function AwaitedLink({ link, to, children, ...rest }: Props) {
  async function follow(event: MouseEvent): Promise<void> {
    if (!link.busy.peek()) return;
    event.preventDefault();
    await when(() => !link.busy.value);
    const apart = event.ctrlKey || event.metaKey || event.shiftKey;
    open(to(link.answer.peek() ?? ""), rest.target ?? (apart ? "_blank" : "_self"), "noopener");
  }
  return (
    <a href={to(link.answer.value ?? "")} rel="noopener" onClick={follow} {...rest}>
      {children}
    </a>
  );
}
