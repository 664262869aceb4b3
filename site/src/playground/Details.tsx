import { explain } from "../board/explain.ts";
import { Icon } from "../board/Legend.tsx";
import { lookOf, strokeOf } from "../board/Routes.tsx";
import { routeName } from "../board/scene.ts";
import { resize } from "../edit/brush.ts";
import type { Term } from "../engine/analysis.ts";
import { limits, sides } from "../game/position.ts";
import { Fold, NumberField } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";
import { Pointer } from "./Pointer.tsx";
import { SizeFields } from "./SizeFields.tsx";
import type { Playground } from "./state.ts";
import { studyText } from "./words.ts";

interface Props {
  playground: Playground;
}

/** What a first visit can do without. */
export function Details({ playground }: Props) {
  const say = text.value;
  const analysis = playground.told.value.findings?.analysis;
  const titled = (title: string, figure: number | undefined) => (
    <>
      {title} <b>{figure}</b>
    </>
  );
  return (
    <div class="card folds">
      <Fold title={titled(say.score.title, analysis?.score)}>{() => <Terms terms={analysis?.terms ?? []} />}</Fold>
      <Fold title={titled(say.score.routes, analysis?.routes.length)}>
        {() => <RouteList playground={playground} />}
      </Fold>
      <Fold title={say.setup.title}>{() => <Setup playground={playground} />}</Fold>
      <Fold title={say.keys.title}>{() => <Keys />}</Fold>
    </div>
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

function RouteList({ playground: { told, target } }: Props) {
  const { findings, palette } = told.value;
  return (
    <ul class="routes">
      {findings?.analysis.routes.map((route, index) => (
        <Pointer key={index} target={target} at={{ route: index }}>
          <b>{routeName(index)}</b>
          <Icon>
            <path d="M-12 0h24" {...strokeOf(lookOf(route), findings.settings.side, palette)} />
          </Icon>
          {explain(told.value, { route: index }, text.value)?.facts}
        </Pointer>
      ))}
    </ul>
  );
}

function Setup({ playground: { editor } }: Props) {
  const position = editor.settled.value;
  return (
    <div class="setup">
      <SizeFields
        size={position}
        onChange={(size) => editor.commit(resize(position, size, editor.brush.value.scrap))}
      />
      {sides.map((side) => (
        <NumberField
          key={side}
          label={text.value.setup.matter(side)}
          value={position.matter[side]}
          min={0}
          max={limits.matter}
          onChange={(amount) => editor.commit({ ...position, matter: { ...position.matter, [side]: amount } })}
        />
      ))}
    </div>
  );
}

function Keys() {
  const say = text.value.keys;
  const keys = {
    "← ↑ ↓ →": say.walk,
    Enter: say.use,
    "Shift + →": say.drag,
    Esc: say.cancel,
    "1 – 7": say.tool,
    X: say.side,
    "Ctrl/⌘ + Z": say.undo,
    "← →": studyText.value.timeline.keys.step,
    Space: studyText.value.timeline.keys.run,
  };
  return (
    <dl class="keys">
      {Object.entries(keys).map(([key, effect]) => (
        <div key={key} class="row">
          <dt>{effect}</dt>
          <dd>
            <kbd>{key}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
