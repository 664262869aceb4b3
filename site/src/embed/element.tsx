import { computed, effect, signal, untracked } from "@preact/signals";
import { render } from "preact";
import { siteRoot } from "../address/site.ts";
import boardCss from "../board/board.css?inline";
import { dark, light } from "../board/palette.ts";
import { when } from "../engine/ask.ts";
import type { Form } from "../engine/core.ts";
import { createEngine } from "../engine/engine.ts";
import { Fault, type Problem } from "../engine/fault.ts";
import { chooseLanguage } from "../text/messages.ts";
import { guard } from "../ui/guards.ts";
import type { BoardAnalysis, BoardEvents, ScraplineBoardElement } from "./api.ts";
import { contentOf, fallbackSelector, picturesSelector, withJoinedRowsNoted } from "./content.ts";
import { Embed } from "./Embed.tsx";
import embedCss from "./embed.css?inline";
import { attributeNames, optionsOf } from "./options.ts";
import { standsInTheDark } from "./page-theme.ts";
import { listenToProseLinks } from "./prose-links.ts";
import { createState, type FigureState } from "./state.ts";
import { wordEmbedProblem } from "./words.ts";

// All the figures on a page share these workers. Each starts when first asked, and ends with the last figure.
const engines = { core: createEngine(), bots: createEngine() };
let running = 0;

/** How long a figure that is far from the window leaves the page to load before it starts. */
const unseenMs = 3000;

// A constructed sheet is parsed once, and needs no style-src in the host's policy.
const sheet = new CSSStyleSheet();
// Without a site there is no playground to link to.
sheet.replaceSync(boardCss + embedCss + (siteRoot ? "" : ".bar a { display: none }"));

/** <scrapline-board>. docs/embedding.md describes it, and api.ts is all that it promises. */
class ScraplineBoard extends HTMLElement implements ScraplineBoardElement {
  static observedAttributes = attributeNames;

  readonly #root = this.attachShadow({ mode: "open" });
  /** Counts the changes to the attributes and the content. */
  readonly #edition = signal(0);
  readonly #options = computed(() => {
    void this.#edition.value;
    const written = attributeNames.flatMap((name) =>
      this.hasAttribute(name) ? [[name, this.getAttribute(name)]] : [],
    );
    const content = contentOf(this);
    return withJoinedRowsNoted(optionsOf(Object.fromEntries(written), content), content);
  });
  readonly #isDark = computed(() => {
    const { theme } = this.#options.value;
    return theme === "auto" ? standsInTheDark(this) : theme === "dark";
  });
  readonly #state = signal<FigureState | null>(null);
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: "400px" },
  );
  readonly #content = new MutationObserver(() => this.#edition.value++);
  /** What to undo when the element leaves the page. */
  #stops: (() => void)[] = [];

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    guard(this.#root);
  }

  get analysis(): BoardAnalysis | null {
    return this.#state.peek()?.editor.scene.peek()?.findings?.analysis ?? null;
  }

  async analyzed(): Promise<BoardAnalysis> {
    return (await this.#awaited((state) => state.current.value)).analysis;
  }

  async write(form: Form): Promise<string> {
    if (form === "link") return this.#awaited((state) => state.link.answer.value);
    return engines.core.write((await this.#awaited((state) => state.current.value)).position, form, "");
  }

  reset(): void {
    this.#state.peek()?.reset();
  }

  point(keys: string | null): void {
    (keys ? this.#start() : this.#state.peek())?.point(keys);
  }

  attributeChangedCallback(): void {
    this.#edition.value = this.#edition.peek() + 1;
  }

  connectedCallback(): void {
    this.attributeChangedCallback();
    if (this.#stops.length > 0) return;
    this.#content.observe(this, { childList: true, characterData: true, subtree: true });
    this.#nearness.observe(this);
    // Printing waits for no worker, so a figure with no picture to print in its place must have started before.
    const unseen = setTimeout(() => this.querySelector(picturesSelector) || this.#start(), unseenMs);
    this.#stops.push(
      effect(() => this.#draw()),
      () => clearTimeout(unseen),
    );
  }

  disconnectedCallback(): void {
    // A figure that is only being moved keeps its state.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#content.disconnect();
      this.#nearness.disconnect();
      for (const stop of this.#stops.splice(0)) stop();
      this.#state.value = null;
      render(null, this.#root);
    });
  }

  #language() {
    return chooseLanguage([this.closest("[lang]")?.getAttribute("lang") ?? null, ...navigator.languages]);
  }

  #draw(): void {
    const options = this.#options.value;
    const figure = (
      <Embed
        options={options}
        state={this.#state.value}
        language={this.#language()}
        isDark={this.#isDark.value}
        hasFallback={this.querySelector(fallbackSelector) !== null}
        hasContent={this.childElementCount > 0 || Boolean(this.textContent.trim())}
      />
    );
    untracked(() => render(figure, this.#root));
  }

  #emit<Type extends keyof BoardEvents>(type: Type, detail: BoardEvents[Type]["detail"]): void {
    // After the redraw, which a listener may look at, and outside any effect, which it may set off again.
    const event = new CustomEvent(type, { detail, bubbles: true, composed: true });
    queueMicrotask(() => queueMicrotask(() => this.dispatchEvent(event)));
  }

  #start(): FigureState {
    const started = this.#state.peek();
    if (started) return started;
    this.#nearness.disconnect();
    const state = createState(
      engines,
      this.#options,
      computed(() => (this.#isDark.value ? dark : light)),
      {
        changed: () => this.#emit("scrapline-change", { turn: state.editor.drawing.position.peek().turn }),
        selected: (tile) => this.#emit("scrapline-select", { tile }),
        solved: () => this.#emit("scrapline-solved", null),
      },
    );
    let reported: string[] = [];
    const report = (problems: readonly Problem[]) => {
      const details = problems.map((p) => ({ code: p.code, message: wordEmbedProblem(p, this.#language()) }));
      for (const detail of details) if (!reported.includes(detail.message)) this.#emit("scrapline-error", detail);
      reported = details.map(({ message }) => message);
    };
    running++;
    this.#stops.push(
      state.current.subscribe((now) => now && this.#emit("scrapline-analysis", { analysis: now.analysis })),
      effect(() => report([...(state.fault.value ? [state.fault.value] : []), ...state.warnings.value])),
      state.dispose,
      () => {
        if (--running === 0) for (const engine of Object.values(engines)) engine.stop();
      },
    );
    this.#state.value = state;
    return state;
  }

  /** Starts the figure, and waits until a part of its state has caught up with what is on show. */
  async #awaited<Part>(part: (state: FigureState) => Part | null): Promise<Part> {
    const removed = new Fault({ code: "stopped", message: "the figure is not on the page" });
    if (!this.isConnected) throw removed;
    if (this.#content.takeRecords().length > 0) this.attributeChangedCallback();
    const state = this.#start();
    const answer = await when(() => (this.#state.value === state ? (part(state) ?? state.fault.value) : removed));
    if (answer instanceof Fault) throw answer;
    return answer;
  }
}

// Another copy of this script, perhaps of another release, may have come first. This one then does nothing.
if (!customElements.get("scrapline-board")) {
  customElements.define("scrapline-board", ScraplineBoard);
  listenToProseLinks();
}
