import { useComputed } from "@preact/signals";
import { explainRoute } from "../../board/explain.ts";
import { Icon } from "../../board/Legend.tsx";
import { PointMark } from "../../board/marks.tsx";
import { lookOf, strokeOf } from "../../board/Routes.tsx";
import { hueOf, routeName } from "../../board/scene.ts";
import { type Findings, pointKinds, type Term } from "../../engine/analysis.ts";
import { sides } from "../../game/position.ts";
import type { Editor } from "../../tools/editor.ts";
import { palette, text } from "../../ui/preferences.ts";
import { Pointer } from "./Pointer.tsx";

/** The analysis in figures: its counts, the score's terms and the routes. */
export function Score({ scene, target }: Pick<Editor, "scene" | "target">) {
  const say = text.value;
  const findings = useComputed(() => scene.value?.findings).value;
  if (!findings) return <p class="facts">{say.summary.waiting}</p>;
  const { score, terms, routes } = findings.analysis;
  return (
    <>
      <Counts findings={findings} />
      <h2 class="row">
        {say.score.title} <b>{score}</b>
      </h2>
      <Terms terms={terms} />
      <h2>{say.score.routes}</h2>
      <ul class="routes">
        {routes.map((route, index) => (
          <Pointer key={index} target={target} at={{ route: index }}>
            <b>{routeName(index)}</b>
            <Icon>
              <path d="M-12 0h24" {...strokeOf(lookOf(route), findings.settings.side, palette.value)} />
            </Icon>
            {explainRoute(findings, index, say)?.facts}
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
