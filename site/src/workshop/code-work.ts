import opening from "virtual:opening";
import { computed, effect, signal } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { gameFrom } from "../game/game.ts";
import { studyOf, tidyName } from "../game/study.ts";
import { botFileOf } from "../mybot/sources.ts";
import { openWorks } from "../ui/browser-works.ts";
import { type Code, exerciseNames, noCode, type PartName, partNames } from "../work/code.ts";
import { type Work, workOf } from "../work/work.ts";
import { decodeCode, readBotFile } from "./code-files.ts";
import { workshopWords } from "./words.ts";

const workWith = (code: Code): Work => ({ ...workOf(studyOf(gameFrom(opening.position))), code });
const freshWork = (): Work => ({ ...workWith(noCode), mayRun: true });

export type CodeWork = ReturnType<typeof openCodeWork>;

/** The code on show, which is a work like any other, and the part of it that is open, which is in the address. */
export function openCodeWork() {
  const { library, tab } = openWorks("workshop", freshWork, () => {
    const letters = keysOf(location.href).get("code");
    if (letters === null) return null;
    return decodeCode(letters, workshopWords.peek().opening).then((code) => ({ work: workWith(code) }));
  });
  const code = computed(() => tab.work.value.code ?? noCode);
  const part = signal<PartName>("distances");
  /** False until the first work has been found. */
  const ready = computed(() => tab.shown.value !== null && tab.work.value.code !== undefined);

  const partInAddress = () => partNames.find((name) => name === keysOf(location.href).get("step"));
  function openWhereLeft(): void {
    const { passed, playsContestBot } = code.peek();
    const next = playsContestBot ? undefined : exerciseNames.find((exercise) => !passed.includes(exercise));
    part.value = partInAddress() ?? next ?? "bot";
  }
  tab.shown.subscribe(openWhereLeft);
  effect(() => {
    const address = `#step=${part.value}`;
    // A link that could not be opened stays, to be tried again.
    if (ready.value && !tab.opening.busy.value && !tab.opening.fault.value) {
      history.replaceState(history.state, "", address);
    }
  });
  addEventListener("popstate", () => {
    const [asked, shown] = [partInAddress(), tab.shown.peek()?.version.peek().id];
    // An address that only names an exercise keeps the code on show.
    if (asked && !history.state && !keysOf(location.href).has("code")) history.replaceState({ work: shown }, "");
    if (asked) part.value = asked;
    void tab.arrive();
  });
  void tab.arrive();
  // A tab that was left open catches up with its work, so that the next key does not make older code My bot.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !tab.opening.busy.peek() && !tab.opening.fault.peek()) void tab.arrive();
  });

  // The editor has the undo, so all changes are one step of the work's.
  const change = (update: (code: Code) => Code) =>
    tab.change((work) => {
      const next = work.code && update(work.code);
      return next === work.code ? work : { ...work, code: next };
    }, "code");

  /** My bot is the code that was last edited, so this counts as an edit. */
  function makeMyBot(): void {
    change((now) => ({ ...now }));
    library.leave();
  }

  return {
    ...{ library, tab, code, part, ready, change },
    mayRun: computed(() => ready.value && tab.work.value.mayRun === true),
    allow: () => tab.change((work) => ({ ...work, mayRun: true })),
    beginAfresh: () => tab.begin(async () => ({ work: freshWork() })),
    makeMyBot,
    async openFile(file: File): Promise<void> {
      const read = async () => workWith(await readBotFile(file, workshopWords.peek().opening));
      if (await tab.begin(async () => ({ work: { ...(await read()), name: tidyName(file.name) } }))) makeMyBot();
    },
    /** Whether My bot is other code than that on show. */
    async hasRival(): Promise<boolean> {
      const mine = (await library.latest("workshop").catch(() => null))?.version.peek().work.code;
      return mine !== undefined && botFileOf(mine, "en").source !== botFileOf(code.peek(), "en").source;
    },
  };
}
