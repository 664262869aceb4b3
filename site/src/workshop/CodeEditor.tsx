import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState, type Text } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  text: string;
  label: string;
  /** Without it, the text can only be read. */
  onChange?(text: string): void;
  /** Ctrl+Enter. */
  onSubmit?(): void;
  placeholder?: string;
  /** The line of an error. */
  marked?: number;
  /** Each new one moves the cursor to its line. */
  goTo?: { readonly line: number } | null;
}

const fromOutside = Annotation.define<true>();
const settings = new Compartment();
const errorLine = Decoration.line({ class: "error-line" });

const startOf = (text: Text, line: number) => text.line(Math.max(1, Math.min(line, text.lines))).from;

/** CodeMirror, with its colours in editor.css. */
export function CodeEditor(props: Props) {
  const { text, label, marked, goTo } = props;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    function submit(): boolean {
      latest.current.onSubmit?.();
      return true;
    }
    const extensions = [
      lineNumbers(),
      history(),
      javascript({ typescript: true }),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorState.readOnly.of(!props.onChange),
      keymap.of([{ key: "Mod-Enter", run: submit }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const typed = docChanged && !transactions.some((change) => change.annotation(fromOutside));
        if (typed) latest.current.onChange?.(state.doc.toString());
      }),
      settings.of([]),
    ];
    const state = EditorState.create({ doc: text, extensions });
    const todo = Math.max(0, state.doc.toString().indexOf("TODO"));
    view.current = new EditorView({ state, parent: parent.current ?? undefined });
    // What there is to write may be far down. Only the editor scrolls to it, and not the page.
    view.current.requestMeasure({
      read: (shown) => shown.lineBlockAt(todo).top - 0.6 * shown.scrollDOM.clientHeight,
      write: (top, shown) => shown.scrollDOM.scrollTo({ top }),
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === text) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: fromOutside.of(true) });
  }, [text]);

  useLayoutEffect(() => {
    const marks = EditorView.decorations.compute(["doc"], ({ doc }) =>
      Decoration.set(marked ? errorLine.range(startOf(doc, marked)) : []),
    );
    const named = EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
    view.current?.dispatch({
      effects: settings.reconfigure([marks, named, props.placeholder ? placeholder(props.placeholder) : []]),
    });
  }, [marked, label, props.placeholder]);

  useLayoutEffect(() => {
    if (!goTo || !view.current) return;
    const anchor = startOf(view.current.state.doc, goTo.line);
    view.current.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    view.current.focus();
  }, [goTo]);

  return <div class="editor" ref={parent} />;
}
