import { computed } from "@preact/signals";
import { logEn } from "../../text/log.en.ts";
import { logJa } from "../../text/log.ja.ts";
import type { Editor } from "../../tools/editor.ts";
import { Failure, Fold, Select, SideChoice } from "../../ui/controls.tsx";
import { language } from "../../ui/preferences.ts";
import { Tick } from "../../ui/Tick.tsx";
import { Pointer } from "../panels/Pointer.tsx";
import { type BotLog, references } from "./bot-log.ts";
import type { Stderr } from "./stderr.ts";
import "./log.css";

const words = computed(() => ({ en: logEn, ja: logJa })[language.value]);

/** So many differences or faulty lines are listed. The rest are counted. */
const mostListed = 5;

interface Props extends Pick<Editor, "target"> {
  log: BotLog;
}

/** What a bot wrote to its standard error on the turn on show. */
export function Log({ log, target }: Props) {
  const [say, stderr] = [words.value, log.stderr.value];
  const draws = stderr !== null && stderr.marks.length + stderr.grids.length > 0;
  return (
    <section class="log" aria-label={say.title(log.side.value, log.thoughtOn.value.turn)}>
      <div class="row">
        <h2>{say.title(log.side.value, log.thoughtOn.value.turn)}</h2>
        {log.loggers.value.length > 1 && (
          <SideChoice label={say.whose} value={log.side.value} onChange={(side) => (log.chosenSide.value = side)} />
        )}
      </div>
      {!stderr && <p class="facts">{say.nothing}</p>}
      {stderr?.prose && <Text name={say.text} content={stderr.prose} />}
      {log.crashed.value && <p class="error">{log.crashed.value.message}</p>}
      {stderr && <Slips {...{ log, stderr }} />}
      {draws && (
        <Tick checked={log.drawn.value} onChange={(on) => (log.drawn.value = on)}>
          {say.draw}
        </Tick>
      )}
      {draws && log.drawn.value && stderr.grids.length > 0 && <Grids {...{ log, stderr, target }} />}
      {stderr && <Fold title={say.whole}>{() => <Text name={say.whole} content={log.text.value} />}</Fold>}
      {stderr && !draws && stderr.slips.length === 0 && <p class="facts">{say.hint}</p>}
    </section>
  );
}

function Text({ name, content }: { name: string; content: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it
    <section class="log-text" aria-label={name} tabIndex={0}>
      <pre translate={false}>{content}</pre>
    </section>
  );
}

function Slips({ log, stderr: { slips } }: { log: BotLog; stderr: Stderr }) {
  if (slips.length === 0) return null;
  return (
    <div class="slips">
      <b>{words.value.slips(slips.length)}</b>
      <ul>
        {slips.slice(0, mostListed).map((slip, index) => (
          <li key={index}>
            <code>{slip.line}</code>
            {slip.cause === "gridSize"
              ? words.value.gridSize(slip.count, log.position.value)
              : words.value.causes[slip.cause]}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Grids({ log, stderr, target }: Props & { stderr: Stderr }) {
  const [say, grid, reference, differences] = [words.value, log.grid.value, log.reference.value, log.differences.value];
  return (
    <>
      <div class="grids">
        <span aria-hidden="true">{say.grid}</span>
        <Select
          label={say.grid}
          options={["", ...stderr.grids.map(({ name }) => name)]}
          value={grid?.name ?? ""}
          onChange={(name) => (log.chosenGrid.value = name)}
          show={(name) => name || say.none}
        />
        {grid && <span aria-hidden="true">{say.compare}</span>}
        {grid && (
          <Select
            label={say.compare}
            options={[null, ...references]}
            value={reference}
            onChange={log.compareWith}
            show={(option) => (option ? say.reference(option, log.side.value) : say.none)}
          />
        )}
      </div>
      <Failure fault={log.fault.value} />
      {reference && (
        <p class="comparison" data-differences={differences?.length}>
          {differences ? say.differ(differences.length) : reference === "to" ? say.selectTile : say.comparing}
        </p>
      )}
      {differences && differences.length > 0 && (
        <ul class="routes">
          {differences.slice(0, mostListed).map((difference) => (
            <Pointer key={difference.at.join()} target={target} at={{ tile: difference.at }}>
              {say.difference(difference.at, difference.theirs, difference.ours)}
            </Pointer>
          ))}
        </ul>
      )}
    </>
  );
}
