import { useComputed } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../board/Legend.tsx";
import { hueOf, PointMark } from "../../board/symbols.tsx";
import { type Findings, pointKinds, type Term } from "../../engine/analysis.ts";
import { follow } from "../../engine/ask.ts";
import type { Rival } from "../../engine/bridge.ts";
import type { Core } from "../../engine/core.ts";
import { sides } from "../../game/position.ts";
import { RouteSwatch } from "../../layers/routes/Arrows.tsx";
import { originOf } from "../../layers/routes/sentences.ts";
import type { Editor } from "../../tools/editor.ts";
import { AwaitedLink } from "../../ui/AwaitedLink.tsx";
import { language, palette, text } from "../../ui/preferences.ts";
import { letterAt, lookOf, placesOf } from "../../view/letters.ts";
import { shortLinkOf } from "../../work/link.ts";
import type { Editable } from "../../work/work.ts";
import { Assigner, Missed, RoutesAsText } from "../assign/Assigner.tsx";
import { assignText } from "../assign/words.ts";
import { Pointer } from "./Pointer.tsx";

interface Props {
  core: Core;
  tab: Editable;
  editor: Editor;
  assigning: boolean;
}

function LabLink({ core, tab }: Pick<Props, "core" | "tab">) {
  const link = useMemo(() => follow(tab.work, (work) => shortLinkOf(core, work, "")), []);
  useLayoutEffect(() => link.dispose, []);
  return (
    <AwaitedLink link={link} to={(keys) => `lab.html${keys.replace(/^[^#]*/, "")}`}>
      {text.value.score.lab}
    </AwaitedLink>
  );
}

/** The analysis in figures: its counts, the score's terms and the routes. The user's own stand beside the solver's. */
export function Score({ core, tab, editor, assigning }: Props) {
  const findings = useComputed(() => editor.scene.value?.findings).value;
  return (
    <>
      <Assigner {...{ tab, editor }} active={assigning} />
      {findings ? <Numbers {...{ findings, editor }} /> : <p class="facts">{text.value.summary.waiting}</p>}
      {assigning && <RoutesAsText {...editor} />}
      <LabLink {...{ core, tab }} />
    </>
  );
}

function Numbers({ findings, editor: { target, view } }: { findings: Findings; editor: Editor }) {
  const say = text.value;
  const { score, terms, routes, rival } = findings.analysis;
  const places = placesOf(routes, view.value.letters);
  const lettered = routes.map((route, index) => ({ route, index, place: places[index] ?? index }));
  return (
    <>
      {rival ? (
        <>
          <Comparison yours={findings.analysis} rival={rival} />
          <Missed {...{ findings, target }} />
        </>
      ) : (
        <>
          <Counts findings={findings} />
          <h2 class="row">
            {say.score.title} <b>{score}</b>
          </h2>
          <Terms terms={terms} />
        </>
      )}
      <h2>{say.score.routes}</h2>
      <ul class="routes">
        {lettered
          .toSorted((a, b) => a.place - b.place)
          .map(({ route, index, place }) => (
            <Pointer key={index} target={target} at={{ route: index }}>
              <b>{letterAt(place)}</b>
              <Icon>
                <RouteSwatch look={lookOf(route)} side={findings.settings.side} palette={palette.value} />
              </Icon>
              {originOf(route, language.value)}
              {route.pinned && findings.settings.solver && <i class="facts">{assignText.value.pinned}</i>}
            </Pointer>
          ))}
      </ul>
    </>
  );
}

function Counts({ findings: { analysis, settings } }: { findings: Findings }) {
  const say = text.value.summary;
  const [{ summary, holds }, { side }] = [analysis, settings];
  const split = (label: string, me: number, foe: number) => (
    <div class="row">
      <dt>{label}</dt>
      <dd>
        {sides.map((of) => (
          <b key={of} class={of}>
            <span class="unseen">{text.value.side[of]}</span> {of === side ? me : foe}
            {of === "blue" && " :"}
          </b>
        ))}
      </dd>
    </div>
  );
  return (
    <>
      <dl class="counts">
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
        {split(say.first, summary.firstMe, summary.firstFoe)}
        {split(say.lasting, summary.predictedMe, summary.predictedFoe)}
      </dl>
      <div>
        {summary.toSecure > 0 && <p>{say.secures(side, summary.secured, summary.toSecure)}</p>}
        {summary.toSecure > 0 && summary.defence > summary.toSecure && (
          <p class="facts">{say.owned(side, summary.defence - summary.toSecure)}</p>
        )}
        {holds.length > 0 && (
          <p>{say.holds(side, holds.filter(({ status }) => status !== "short").length, holds.length)}</p>
        )}
      </div>
    </>
  );
}

function Terms({ terms }: { terms: readonly Term[] }) {
  const say = text.value.score;
  return (
    <table class="terms">
      <thead>
        <tr>
          {Object.values(say.columns).map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {terms.map(({ name, count, weight, value }) => (
          <tr key={name} class={count === 0 ? "facts" : undefined}>
            <th scope="row">{say.terms[name]}</th>
            <td>{count}</td>
            <td>{weight}</td>
            <td>{value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each term's count and value, for the user and for the solver. The better value is bold. */
function Comparison({ yours, rival }: Record<"yours" | "rival", Pick<Rival, "solver" | "score" | "terms">>) {
  const say = text.value.score;
  const cell = (value = 0, against = 0, count?: number) => (
    <td>
      {count ? <span class="facts">{count} → </span> : null}
      {value > against ? <b>{value}</b> : value}
    </td>
  );
  return (
    <table class="terms compared">
      <thead>
        <tr>
          <th>{say.columns.term}</th>
          <th>{assignText.value.yours}</th>
          <th title={rival.solver}>{assignText.value.solver}</th>
        </tr>
      </thead>
      <tbody>
        {yours.terms.map(({ name, count, value }, index) => (
          <tr key={name}>
            <th scope="row">{say.terms[name]}</th>
            {cell(value, rival.terms[index]?.value, count)}
            {cell(rival.terms[index]?.value, value, rival.terms[index]?.count)}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{say.title}</th>
          {cell(yours.score, rival.score)}
          {cell(rival.score, yours.score)}
        </tr>
      </tfoot>
    </table>
  );
}
