/** A double click presses a button once, even if another has taken its place. Those that step or undo are left alone. */
function ignoreDoubleClicks(root: Node): void {
  function swallow(event: Event): void {
    const again =
      event instanceof MouseEvent
        ? event.detail === 2
        : event instanceof KeyboardEvent && event.repeat && event.key === "Enter";
    if (
      !again ||
      !(event.target instanceof Element) ||
      !event.target.closest("button:not(.step, .previous, .next, .undo, .redo)")
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  }
  for (const type of ["click", "keydown"]) root.addEventListener(type, swallow, { capture: true });
}

const isTranslation = (node: Node | null): node is Element => node?.nodeName === "FONT";

/**
 * A browser that translates a page swaps each text for a <font>, and Preact would go on updating the text that is gone.
 * So the text is put back, empty, beside its translation, which is dropped as soon as Preact changes or removes it.
 */
function surviveTranslation(root: Node): void {
  const translations = new WeakMap<Node, Element>();
  const observer = new MutationObserver((records) => {
    for (const { type, target, addedNodes, removedNodes, previousSibling, nextSibling } of records) {
      for (const node of type === "characterData" ? [target] : removedNodes) {
        if (!(node instanceof Text)) continue;
        const old = translations.get(node);
        const font = [...addedNodes, previousSibling, nextSibling].find(isTranslation);
        translations.delete(node);
        if (old) old.remove();
        else if (font && !node.parentNode) {
          node.data = "";
          font.before(node);
          translations.set(node, font);
        }
      }
    }
    // Those are its own changes.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}

/** What every page and figure needs, whatever it shows. */
export function guard(root: Node): void {
  ignoreDoubleClicks(root);
  surviveTranslation(root);
}
