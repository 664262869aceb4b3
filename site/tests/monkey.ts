/** What the page shows, and what it would bring back after a reload. */
interface Sight {
  /** The stored form of the work on show, as JSON. */
  readonly stored: string;
  readonly pieces: readonly string[];
  readonly points: readonly string[];
  /** Each route's line, as path data. */
  readonly routes: readonly string[];
  readonly holds: readonly string[];
  /** Each layer of numbers: its name, then its numbers in reading order. */
  readonly numbers: readonly string[];
  readonly errors: readonly string[];
  /** The actions since the last look. */
  readonly log: readonly string[];
}

interface Monkey {
  /** Takes random actions, often without waiting for the page to answer the last. Only `opening` ones go to other works. */
  act(seed: number, count: number, opening: boolean): Promise<void>;
  /** Presses Undo or Redo until it is idle, or `most` times. Resolves to the number of presses. */
  travel(way: "undo" | "redo", most?: number): Promise<number>;
  /** Lets go of everything, and waits until the page is at rest. */
  look(): Promise<Sight>;
}

declare global {
  var monkey: Monkey;
}

/**
 * Runs in the page before the page's own scripts, so it can use nothing from outside itself. It sends DOM events,
 * because a round trip to the test for each would take several times as long.
 */
export function installMonkey({ files, unit }: { files: readonly string[]; unit: number }): void {
  let state = 1;
  // The page's own chance choices follow the seed too.
  Math.random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (limit: number) => Math.floor(Math.random() * limit);
  const pick = <T>(options: readonly T[]) => options[below(options.length)];
  const all = <E extends Element = HTMLElement>(selector: string) => [...document.querySelectorAll<E>(selector)];
  const pause = (ms = 0) => new Promise((done) => setTimeout(done, ms));
  const bubbling = { bubbles: true, cancelable: true };
  const log: string[] = [];
  let mayOpen = true;

  let unanswered = 0;
  globalThis.Worker = class extends Worker {
    #asked = 0;
    #count(change: number): void {
      this.#asked += change;
      unanswered += change;
    }
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener("message", () => this.#count(-1));
    }
    override postMessage(message: unknown): void {
      this.#count(1);
      super.postMessage(message);
    }
    override terminate(): void {
      this.#count(-this.#asked);
      super.terminate();
    }
  };

  let saving = 0;
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...args) {
    const begun = transaction.apply(this, args);
    saving++;
    for (const end of ["complete", "abort"]) begun.addEventListener(end, () => saving--);
    return begun;
  };

  async function storedWork(): Promise<string> {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((done) => request.addEventListener("success", () => done(request.result)));
    const db = await result(indexedDB.open("scrapline"));
    const read = (store: string, key: IDBValidKey) => result(db.transaction(store).objectStore(store).get(key));
    const { id, file, lines } = await read("works", history.state.work);
    const texts = await Promise.all(lines.map((line: number) => read("lines", [id, line])));
    db.close();
    return JSON.stringify({ id, ...file, lines: texts.map((text) => JSON.parse(text)) });
  }

  /** Only an open dialog's controls can be reached. */
  function reachable<E extends HTMLElement>(selector: string): E[] {
    const within = document.querySelector("dialog") ?? document;
    return [...within.querySelectorAll<E>(selector)].filter((control) => !control.matches(":disabled"));
  }

  function click(selector: string): string | undefined {
    const control = pick(reachable(selector));
    control?.click();
    return control && (control.ariaLabel ?? (control.closest("label") ?? control).textContent);
  }

  function enter(selector: string, choose: (box: HTMLInputElement) => unknown): string | undefined {
    const box = pick(reachable<HTMLInputElement>(selector));
    if (!box) return;
    box.value = String(choose(box));
    const entered = `${box.ariaLabel ?? box.labels?.[0]?.textContent} = ${box.value}`;
    for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, bubbling));
    return entered;
  }

  /** Any tile, but as often one with a piece on it. */
  function tile(): number[] {
    const { width = 0, height = 0 } = all<SVGSVGElement>(".board > svg")[0]?.viewBox.baseVal ?? {};
    const piece = below(2) ? pick(all("[data-piece]")) : undefined;
    return piece?.dataset.at?.split(",").map(Number) ?? [width, height].map((side) => below(Math.floor(side / unit)));
  }

  function point(type: string, [x = 0, y = 0]: number[] = []): void {
    const svg = all<SVGSVGElement>(".board > svg")[0];
    const spot = new DOMPoint((x + 0.5) * unit, (y + 0.5) * unit).matrixTransform(svg?.getScreenCTM() ?? undefined);
    svg?.dispatchEvent(new PointerEvent(type, { ...bubbling, pointerId: 1, clientX: spot.x, clientY: spot.y }));
  }

  function key(name: string, init: KeyboardEventInit = {}): string {
    all(".board")[0]?.dispatchEvent(new KeyboardEvent("keydown", { ...bubbling, key: name, ...init }));
    return `${name} ${JSON.stringify(init)}`;
  }

  function drag(): string {
    const from = tile();
    const to = pick([from, tile(), from.map((index) => index + below(3) - 1)]);
    point("pointerdown", from);
    point("pointermove", to);
    // What follows a drag that is not let go happens in the middle of it.
    const end = below(8) ? "pointerup" : (pick(["pointercancel", "pointermove"]) ?? "");
    point(end, to);
    return `${from} to ${to}, ${end}`;
  }

  function bring(): string {
    const index = below(files.length);
    const text = files[index] ?? "";
    const data = new DataTransfer();
    const init = { ...bubbling, dataTransfer: data, clipboardData: data };
    const [dropped, content] = [below(2), below(6) ? text : text.slice(0, below(text.length))];
    if (dropped) data.items.add(new File([content], "brought"));
    else data.setData("text/plain", content);
    document.body.dispatchEvent(dropped ? new DragEvent("drop", init) : new ClipboardEvent("paste", init));
    return `${content.length} characters of file ${index}`;
  }

  async function inMode(mode: string, act: () => string | undefined): Promise<string | undefined> {
    click(`.modes [data-option=${mode}] input`);
    await Promise.resolve();
    return act();
  }

  const playTurn = () => click(".toolbar .primary");
  const order = () => pick([`MOVE 1 ${tile()} ${tile()}`, `SPAWN 1 ${tile()}`, `BUILD ${tile()}`, "WAIT", "MOVE 1"]);
  const keys = [..."1234567x ", "Enter", "Escape", "Home", "End", "ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"];

  /** Each action with its weight. One that finds nothing to act on returns undefined, and is not counted. */
  const actions: Record<string, [number, () => string | undefined | Promise<string | undefined>]> = {
    drag: [24, drag],
    tool: [8, () => click(".toolbar input[type=radio]")],
    draw: [4, () => inMode("draw", drag)],
    key: [8, () => key(pick(keys) ?? "", { shiftKey: !below(4) })],
    undo: [8, () => key("z", { ctrlKey: true, shiftKey: !below(3) })],
    bring: [3, () => (mayOpen ? bring() : undefined)],
    play: [8, () => inMode("play", playTurn)],
    type: [4, () => enter(".seat textarea", () => `${order()};${order()}`.replaceAll(",", " "))],
    seek: [4, () => enter("[type=range]", (box) => below(Number(box.max) + 1))],
    branch: [3, async () => click(".transport > :nth-child(2)") && inMode(pick(["draw", "play"]) ?? "", drag)],
    resize: [4, () => enter("[type=number]", (box) => pick([1, box.max, 0, 1 + below(8), 1 + below(8), 2 + below(5)]))],
    choose: [2, () => enter("select:not(.notice *)", (menu) => below(menu.childElementCount))],
    tick: [5, () => click(".panels input")],
    unfold: [5, () => click("summary, [role=tab]")],
    press: [8, () => click(".transport button, .panel button:not(.panel > .row *, .ways *), .notice button")],
    dialog: [2, () => click(mayOpen ? ".header button" : ".header .primary")],
  };
  const inDialog: typeof actions = {
    // Not the buttons that make a download or ask for a file.
    press: [
      3,
      () =>
        click(
          ".library .tabs button, .cards button, .form-row button, .works button, .works-foot .undo, [type=radio], [type=checkbox]",
        ),
    ],
    close: [1, () => click(".dialog-head button")],
  };

  async function rest(): Promise<void> {
    point("pointerup");
    all(".board")[0]?.dispatchEvent(new KeyboardEvent("keyup", { key: "Shift" }));
    for (let calm = 0; calm < 2; await pause(calm ? 0 : 4)) {
      click(".dialog-head button");
      click(".playout:has(progress) button.grow, [aria-label=Pause], [aria-label=一時停止]");
      const busy =
        unanswered > 0 || all(".notice.slow, .loading, [aria-busy=true]").length > 0 || !all(".board")[0] || saving > 0;
      calm = busy ? 0 : calm + 1;
    }
  }

  globalThis.monkey = {
    async act(seed, count, opening) {
      mayOpen = opening;
      state = Math.imul(seed, 0x9e3779b1);
      for (let done = 0; done < count; ) {
        const table = Object.entries(document.querySelector("dialog") ? inDialog : actions);
        const chosen = pick(table.flatMap(([name, [weight, act]]) => Array(weight).fill({ name, act })));
        const did = await chosen.act();
        if (did === undefined) continue;
        log.push(`${chosen.name}: ${did}`);
        done++;
        await (below(2) ? pause(below(2) * 10) : Promise.resolve());
      }
    },
    async travel(way, most = Infinity) {
      await rest();
      const button = () => all(`.history .${way}`)[0];
      let presses = 0;
      for (; presses < most && button()?.ariaDisabled !== "true"; presses++) {
        button()?.click();
        await rest();
      }
      return presses;
    },
    async look() {
      await rest();
      const stored = await storedWork();
      // A notice that can be closed is about a file that was cut short.
      const errors = all(".notice.bad:not(:has(button[aria-label])), .playout .error");
      return {
        stored,
        pieces: all("[data-piece]").map(({ dataset }) => `${dataset.side} ${dataset.piece} ${dataset.at}`),
        points: all("[data-point]").map(({ dataset }) => `${dataset.point} ${dataset.x},${dataset.y}`),
        routes: all("[data-route] > :first-child").map((line) => line.getAttribute("d") ?? ""),
        holds: all("[data-hold]").map(({ dataset }) => dataset.hold ?? ""),
        numbers: all("[data-layer]:not([data-layer=chains])").map(
          ({ dataset, children }) => `${dataset.layer} ${[...children].map((number) => number.textContent)}`,
        ),
        errors: errors.map((error) => error.textContent),
        log: log.splice(0),
      };
    },
  };
}
