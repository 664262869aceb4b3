import { useComputed } from "@preact/signals";
import { isOn } from "../../board/layer.ts";
import { type Findings, gridAt, never } from "../../engine/analysis.ts";
import { indexOfTurn } from "../../game/game.ts";
import { xyOf } from "../../game/position.ts";
import { frameOf, goTo, lineOf } from "../../game/study.ts";
import { fieldIn } from "../../layers/distances.tsx";
import { routesLayer } from "../../layers/routes.tsx";
import { spreading } from "../../layers/spread.tsx";
import { withPart } from "../../layers/switches.ts";
import { composeText } from "../../share/words.ts";
import type { Editor } from "../../tools/editor.ts";
import { Fold, NumberField, Select } from "../../ui/controls.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { Tick } from "../../ui/Tick.tsx";
import { isChosen, type RouteChoice, routeNames } from "../../view/letters.ts";
import { tidyLine } from "../../view/spelling.ts";
import { figureLimits, type Span, spanAt, switched, type View } from "../../view/view.ts";
import { type Editable, inStudy, inView } from "../../work/work.ts";
import { Layers } from "../panels/Layers.tsx";
import { ForReaders } from "./ForReaders.tsx";

type Compose = (change: Partial<View>, group?: string) => void;

/** What a figure, or the step on show, says and shows. */
export function Contents({ editable, editor, stepped }: { editable: Editable; editor: Editor; stepped: boolean }) {
  const say = composeText.value;
  const { view, study } = editable.work.value;
  const { frames } = lineOf(study);
  const findings = useComputed(() => editor.scene.value?.findings).value;
  const compose: Compose = (change, group) => editable.change(inView(change), group);
  const parts = (["legend", "coordinates", "scrap", "spare", "orders"] as const).filter(
    (part) => part !== "orders" || frames.length > 1 || study.orders.size > 0,
  );
  return (
    <>
      {(["heading", "caption"] as const).map((name) => (
        <TextField
          key={name}
          label={say[name]}
          rows={name === "heading" ? 1 : 2}
          longest={figureLimits[name]}
          value={view[name]}
          tidy={tidyLine}
          onChange={(value) => value !== view[name] && compose({ [name]: value }, name)}
        />
      ))}
      <fieldset class="ticks">
        <legend>{say.leaveOut}</legend>
        {parts.map((part) => (
          <Tick
            key={part}
            checked={view.hide.includes(part)}
            onChange={(leftOut) => compose(withPart(view, part, !leftOut))}
          >
            {say.parts[part]}
          </Tick>
        ))}
      </fieldset>
      {findings && isOn(routesLayer, view) && <Routes {...{ findings, view, compose }} />}
      <div class="row wrapping">
        {findings && <Spread {...{ findings, view, compose }} />}
        {frames.length > 1 && (
          <NumberField
            label={say.turn}
            value={frameOf(study).position.turn}
            min={frames[0].position.turn}
            max={frames.at(-1)?.position.turn ?? 1}
            onChange={(turn) => editable.change(inStudy((now) => goTo(now, indexOfTurn(frames, turn))))}
          />
        )}
      </div>
      <Fold title={say.reader}>{() => <ForReaders {...{ view, compose }} />}</Fold>
      {stepped && <Fold title={say.layers}>{() => <Layers tab={editable} editor={editor} />}</Fold>}
    </>
  );
}

interface Props {
  findings: Findings;
  view: View;
  compose: Compose;
}

function Routes({ findings: { analysis }, view, compose }: Props) {
  const say = composeText.value;
  const names = routeNames(analysis.routes, view.letters);
  const lettersIn = (choice: RouteChoice) =>
    analysis.routes
      .flatMap((route, index) => {
        const chosen = choice.length === 0 || isChosen(choice, route, names[index]);
        return route.path.length > 1 && chosen ? (names[index] ?? []) : [];
      })
      .sort((a, b) => a.length - b.length || a.localeCompare(b));
  const [all, shown] = [lettersIn([]), lettersIn(view.routes)];
  if (all.length < 2) return null;
  function show(letter: string, on: boolean): void {
    const next = switched(all, shown, letter, on);
    compose({ routes: next.length === all.length ? [] : next });
  }
  return (
    <>
      <fieldset class="ticks">
        <legend>{say.routes}</legend>
        {all.map((letter) => (
          <Tick key={letter} checked={shown.includes(letter)} onChange={(on) => show(letter, on)}>
            {letter}
          </Tick>
        ))}
      </fieldset>
      <span class="field">
        <span aria-hidden="true">{say.focus}</span>
        <Select
          label={say.focus}
          options={["", ...shown]}
          value={(view.focus.length > 0 && lettersIn(view.focus)[0]) || ""}
          onChange={(letter) => compose({ focus: letter ? [letter] : [] })}
          show={(letter) => letter || say.noFocus}
        />
      </span>
    </>
  );
}

/** The distance at which the searches on show have reached all that they will. */
function farthest(findings: Findings, view: View): number {
  const fields = spreading(view).map((name) => fieldIn(findings, name) ?? []);
  const firstReached = findings.position.tiles.map((_, index) =>
    Math.min(
      ...fields.map((field) => gridAt(field, xyOf(findings.position, index))).filter((turns) => turns !== never),
    ),
  );
  return Math.min(99, Math.max(1, ...firstReached.filter(Number.isFinite)));
}

function Spread({ findings, view, compose }: Props) {
  const say = composeText.value;
  const [{ spread }, last] = [view, farthest(findings, view)];
  const range = spread && spread.from !== spread.to ? spread : { from: 0, to: last };
  const stops = Array.from({ length: Math.max(last, spread?.to ?? 0) + 1 }, (_, turns) => spanAt(turns));
  const options: (Span | null)[] = [null, range, ...stops];
  return (
    <span class="field">
      <span aria-hidden="true">{say.spread}</span>
      <Select
        label={say.spread}
        options={options}
        value={options.find((option) => option?.from === spread?.from && option?.to === spread?.to) ?? null}
        onChange={(chosen) => compose({ spread: chosen })}
        show={(option) => (option === range ? say.spreading : option ? say.upTo(`${option.to}`) : say.finished)}
      />
    </span>
  );
}
