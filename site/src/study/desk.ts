import { computed } from "@preact/signals";
import { createHistory } from "../edit/history.ts";
import type { Position } from "../game/position.ts";
import type { Players } from "../play/play.ts";
import type { Table } from "../play/table.ts";
import { frameOf, goTo, lineOf, renamed, type Study, withDrawing, withoutLine, withTurn } from "./study.ts";

export type Desk = ReturnType<typeof createDesk>;

/** A study being worked on. Every change to it can be undone; moving about in it is no change. */
export function createDesk(start: Study) {
  const history = createHistory(start);
  const { present: study, commit, amend } = history;
  const frames = computed(() => lineOf(study.value).frames);
  const names = computed(() => study.value.names);

  const table: Table = {
    frames,
    index: computed(() => study.value.index),
    pending: computed(() => study.value.pending),
    goTo: (index) => amend(goTo(study.value, index)),
    setPending(pending, typed) {
      const continues = typed && study.value.pending?.frame === pending?.frame;
      (continues ? amend : commit)({ ...study.value, pending });
    },
    add: (frame) => commit(withTurn(study.value, frame)),
  };

  return {
    history,
    study,
    table,
    names,
    lines: computed(() => study.value.lines),
    line: computed(() => study.value.line),
    players: computed(() => study.value.players),
    position: computed(() => frameOf(study.value).position),
    draw: (position: Position) => commit(withDrawing(study.value, position)),
    seat: (change: Partial<Players>) => amend({ ...study.value, players: { ...study.value.players, ...change } }),
    show: (line: number) => amend(goTo(study.value, study.value.index, line)),
    rename: (line: number, name: string) => commit(renamed(study.value, line, name)),
    remove: (line: number) => commit(withoutLine(study.value, line)),
  };
}
