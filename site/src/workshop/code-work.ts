import opening from "virtual:opening";
import { computed, effect, signal } from "@preact/signals";
import { keysOf } from "../address/link.ts";
import { gameFrom } from "../game/game.ts";
import { studyOf, tidyName } from "../game/study.ts";
import { openWorks } from "../ui/browser-works.ts";
import { type Code, noCode, type PartName, partNames, stepNames } from "../work/code.ts";
import { type Work, workOf } from "../work/work.ts";
import { decodeCode, readBotFile } from "./code-files.ts";
import { words } from "./words.ts";

const workWith = (code: Code): Work => ({ ...workOf(studyOf(gameFrom(opening.position))), code });
const freshWork = (): Work => ({ ...workWith(noCode), mayRun: true });

export type CodeWork = ReturnType<typeof openCodeWork>;

/** The code on show, which is a work like any other, and the part of it that is open, which is in the address. */
export function openCodeWork() {
  const { library, tab } = openWorks("workshop", freshWork, () => {
    const letters = keysOf(location.href).get("code");
    if (letters === null) return null;
    return decodeCode(letters, words.peek().opening).then((code) => ({ work: workWith(code) }));
  });
  const code = computed(() => tab.work.value.code ?? noCode);
  const part = signal<PartName>("distances");
  /** False until the first work has been found. */
  const ready = computed(() => tab.shown.value !== null && tab.work.value.code !== undefined);

  const partInAddress = () => partNames.find((name) => name === keysOf(location.href).get("step"));
  function openWhereLeft(): void {
    const { passed, playsContestBot } = code.peek();
    const next = playsContestBot ? undefined : stepNames.find((step) => !passed.includes(step));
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
    // An address that only names a step keeps the code on show.
    if (asked && !history.state && !keysOf(location.href).has("code")) history.replaceState({ work: shown }, "");
    if (asked) part.value = asked;
    void tab.arrive();
  });
  void tab.arrive();

  // The editor has the undo, so all changes are one step of the work's.
  const change = (update: (code: Code) => Code) =>
    tab.change((work) => {
      const next = work.code && update(work.code);
      return next === work.code ? work : { ...work, code: next };
    }, "code");

  return {
    ...{ library, tab, code, part, ready, change },
    mayRun: computed(() => ready.value && tab.work.value.mayRun === true),
    allow: () => tab.change((work) => ({ ...work, mayRun: true })),
    beginAfresh: () => tab.begin(async () => ({ work: freshWork() })),
    openFile: (file: File) =>
      tab.begin(async () => ({
        work: { ...workWith(await readBotFile(file, words.peek().opening)), name: tidyName(file.name) },
      })),
    /** My bot is the code that was last edited, so this counts as an edit. */
    makeMyBot(): void {
      change((now) => ({ ...now }));
      library.leave();
    },
  };
}
