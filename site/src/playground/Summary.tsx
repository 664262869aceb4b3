import { Icon } from "../board/Legend.tsx";
import { PointMark } from "../board/marks.tsx";
import { hueOf } from "../board/scene.ts";
import { type Findings, pointKinds } from "../engine/analysis.ts";
import type { Side } from "../game/position.ts";
import { palette, text } from "../ui/preferences.ts";
import type { Playground } from "./state.ts";
import { SideChoice } from "./Toolbar.tsx";

/** The analysis in a few lines. */
export function Summary({ playground }: { playground: Playground }) {
  const { view, setView } = playground;
  const say = text.value.summary;
  const { findings } = playground.told.value;
  return (
    <section class="card summary" aria-label={say.title}>
      <div class="row">
        <span aria-hidden="true">{say.viewFrom}</span>
        <SideChoice label={say.viewFrom} value={view.value.side} onChange={(side) => setView({ side })} />
      </div>
      {findings ? (
        <>
          <Verdict findings={findings} />
          <Counts findings={findings} />
        </>
      ) : (
        <h2 class="verdict">{say.waiting}</h2>
      )}
    </section>
  );
}

function Verdict({ findings: { analysis, settings } }: { findings: Findings }) {
  const say = text.value.summary;
  const { side } = settings;
  const { defence, secured, toSecure } = analysis.summary;
  const kept = analysis.holds.filter((hold) => hold.status !== "short").length;
  const headlines = [
    toSecure > 0 && say.secures(side, secured, toSecure),
    analysis.holds.length > 0 && say.holds(side, kept, analysis.holds.length),
  ].filter((line) => line !== false);
  const empty = analysis.points.length === 0;
  return (
    <div class="verdict">
      <h2>{headlines[0] ?? (empty ? say.noFront : say.nothingToSecure(side))}</h2>
      {analysis.nearestSecures !== undefined && <p class="facts">{say.nearest(analysis.nearestSecures)}</p>}
      {toSecure > 0 && defence > toSecure && <p class="facts">{say.owned(side, defence - toSecure)}</p>}
      {empty && <p class="facts">{say.noFrontWhy}</p>}
      {headlines[1] && <h2>{headlines[1]}</h2>}
    </div>
  );
}

function Counts({ findings: { analysis, settings } }: { findings: Findings }) {
  const say = text.value.summary;
  const { summary } = analysis;
  const { side } = settings;
  const shrinks = summary.predictedMe !== summary.firstMe || summary.predictedFoe !== summary.firstFoe;
  return (
    <dl>
      <div class="row">
        <dt>{say.points}</dt>
        <dd>
          {pointKinds.map((kind) => (
            <span key={kind} class="count" title={say.kinds[kind]}>
              <Icon>
                <PointMark kind={kind} hue={hueOf(kind, side, palette.value)} palette={palette.value} />
              </Icon>
              <span class="unseen">{say.kinds[kind]}</span>
              {summary[kind]}
            </span>
          ))}
        </dd>
      </div>
      <Split label={say.first} side={side} me={summary.firstMe} foe={summary.firstFoe} />
      {shrinks && <Split label={say.lasting} side={side} me={summary.predictedMe} foe={summary.predictedFoe} />}
    </dl>
  );
}

function Split({ label, side, me, foe }: { label: string; side: Side; me: number; foe: number }) {
  const [blue, red] = side === "blue" ? [me, foe] : [foe, me];
  return (
    <div class="row split" style={{ "--share": `${blue + red ? (100 * blue) / (blue + red) : 50}%` }}>
      <dt>{label}</dt>
      <dd>
        <b class="blue">
          <span class="unseen">{text.value.side.blue}</span> {blue}
        </b>
        :
        <b class="red">
          <span class="unseen">{text.value.side.red}</span> {red}
        </b>
      </dd>
    </div>
  );
}
