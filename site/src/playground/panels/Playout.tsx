import { useState } from "preact/hooks";
import type { Comparison, Estimate } from "../../engine/bridge.ts";
import type { Frame, Two } from "../../game/game.ts";
import type { Side } from "../../game/position.ts";
import { frameOf, type Line, lineOf, type Study } from "../../game/study.ts";
import { startsOf } from "../../play/playout.ts";
import { percent, signed } from "../../text/format.ts";
import { Failure, Select } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Glyph.tsx";
import { text } from "../../ui/preferences.ts";
import { Tick } from "../../ui/Tick.tsx";
import { studyText } from "../words.ts";
import type { Playouts } from "./playouts.ts";

const batchSizes = [10, 30, 100] as const;

const tiles = (margin: number) => signed(margin, 0);
const nameOf = (line: Line) => text.value.orders.line(line);
const rangeOf = ({ low, high }: Estimate, write: (value: number) => string) =>
  studyText.value.playout.range(write(low), write(high));

interface Props {
  playouts: Playouts;
  /** The side that the results are for. */
  side: Side;
}

/** Compares the line on show with another, by bots' games from both. */
export function PlayoutPanel({ study, playouts, side }: Props & { study: Study }) {
  const say = studyText.value.playout;
  const { task } = playouts;
  const [games, setGames] = useState<number>(batchSizes[1]);
  const [chosen, setChosen] = useState<number | null>(null);
  const shown = lineOf(study);
  const others = [...study.lines.filter((line) => line !== shown), shown];
  const numbered = (wanted?: number | null) => others.find(({ number }) => number === wanted);
  const rival = numbered(chosen) ?? numbered(shown.parent) ?? others.at(-2) ?? shown;
  const running = task.busy.value;

  function start(): void {
    const pair: Two<Line> = rival.number < shown.number ? [rival, shown] : [shown, rival];
    const starts: Two<Frame> = rival === shown ? [frameOf(study), frameOf(study)] : startsOf(pair, study.index);
    void task.ask({ lines: [pair[0].number, pair[1].number], starts, games });
  }

  return (
    <div class="playout">
      {others.length > 1 && (
        <div class="row">
          <span class="facts" aria-hidden="true">
            {say.against}
          </span>
          <Select
            label={say.against}
            options={others}
            value={rival}
            onChange={({ number }) => setChosen(number)}
            show={(line) => (line === shown ? say.alone : nameOf(line))}
          />
        </div>
      )}
      <div class="row">
        <button type="button" class={running ? "grow" : "primary grow"} onClick={running ? task.stop : start}>
          {running ? say.cancel : say.start}
        </button>
        <Select label={say.games} options={batchSizes} value={games} onChange={setGames} show={say.size} />
      </div>
      <p class="facts">{say.about}</p>
      <Progress {...{ playouts, side }} />
    </div>
  );
}

function Progress({ playouts: { task, compared, showFates }, side }: Props) {
  const say = studyText.value.playout;
  const [asked, comparison, lines] = [task.question.value, task.answer.value, compared.value];
  if (!asked || !lines) return null;
  const progress = say.progress(Math.round(task.progress.value * asked.games), asked.games);
  return (
    <>
      <div class="row">
        <span class="facts">{progress}</span>
        <IconButton glyph="close" label={say.clear} onClick={() => task.ask(null)} />
      </div>
      {task.busy.value && <progress aria-label={progress} value={task.progress.value} />}
      <Failure fault={task.fault.value} />
      {comparison && <Results {...{ comparison, lines, side }} starts={asked.starts} final={!task.busy.value} />}
      {comparison?.fates.length === 0 && lines[0] !== lines[1] && <p class="facts">{say.sameFates}</p>}
      {comparison && comparison.fates.length > 0 && (
        <Tick checked={showFates.value} onChange={(on) => (showFates.value = on)}>
          {say.fates(comparison.fates.length)}
        </Tick>
      )}
    </>
  );
}

interface ResultsProps {
  comparison: Comparison;
  lines: Two<Line>;
  starts: Two<Frame>;
  side: Side;
  final: boolean;
}

function Results({ comparison, lines, starts, side, final }: ResultsProps) {
  const say = studyText.value.playout;
  const alone = lines[0] === lines[1];
  const gain = comparison.gain[side];
  const range = rangeOf(gain, tiles);
  const verdict =
    gain.low * gain.high > 0
      ? say[gain.mean > 0 ? "better" : "worse"](nameOf(lines[1]), side, Math.abs(gain.mean).toFixed(0), range)
      : say.level(range);
  const cell = (estimate: Estimate, write: (value: number) => string) => (
    <td>
      <b>{write(estimate.mean)}</b> <span class="facts">{rangeOf(estimate, write)}</span>
    </td>
  );
  return (
    <>
      <p class="conclusion" role={final ? "status" : undefined}>
        {alone ? say.ends(side, tiles(comparison.lines[0].margin[side].mean)) : verdict}
      </p>
      <table class="terms results">
        <thead>
          <tr>
            <th>{say.line}</th>
            <th>{say.wins(side)}</th>
            <th>{say.margin}</th>
          </tr>
        </thead>
        <tbody>
          {(alone ? ([0] as const) : ([0, 1] as const)).map((i) => (
            <tr key={i}>
              <th scope="row">
                {nameOf(lines[i])} <span class="facts">{say.fromTurn(starts[i].position.turn)}</span>
              </th>
              {cell(comparison.lines[i].winRate[side], percent)}
              {cell(comparison.lines[i].margin[side], tiles)}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="facts">{say.intervals}</p>
    </>
  );
}
