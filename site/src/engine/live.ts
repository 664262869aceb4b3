import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { Position } from "../game/position.ts";
import type { Findings, Settings } from "./analysis.ts";
import type { Core } from "./core.ts";
import { asFault, type Fault } from "./fault.ts";

interface LiveAnalysis {
  /** The newest answer. During a stroke it may be a step behind the position. */
  readonly findings: ReadonlySignal<Findings | null>;
  readonly fault: ReadonlySignal<Fault | null>;
  /** Whether any answer is still to come. */
  readonly busy: ReadonlySignal<boolean>;
  retry(): void;
  stop(): void;
}

/** Keeps an analysis up with a position. One request is out at a time, and changes made meanwhile become one. */
export function followPosition(
  core: Pick<Core, "analyze">,
  position: ReadonlySignal<Position | null>,
  settings: ReadonlySignal<Settings>,
  known: Findings | null = null,
): LiveAnalysis {
  const findings = signal(known);
  const fault = signal<Fault | null>(null);
  const busy = signal(false);
  let wanted: Omit<Findings, "analysis"> | null = null;

  async function work(): Promise<void> {
    busy.value = true;
    while (wanted) {
      const question = wanted;
      wanted = null;
      try {
        const analysis = await core.analyze(question.position, question.settings);
        batch(() => {
          findings.value = { ...question, analysis };
          fault.value = null;
        });
      } catch (error) {
        batch(() => {
          // The old overlay would be a lie about the new board.
          if (findings.value?.position !== position.value) findings.value = null;
          fault.value = asFault("crash", error);
        });
      }
    }
    busy.value = false;
  }

  function ask(): void {
    wanted = position.value && { position: position.value, settings: settings.value };
    untracked(() => busy.value || void work());
  }

  return { findings, fault, busy, retry: ask, stop: effect(ask) };
}
