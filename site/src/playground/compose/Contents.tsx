import { useComputed } from "@preact/signals";
import { spreading } from "../../board/Composed.tsx";
import { type Composition, figureLimits } from "../../board/composition.ts";
import { routeName } from "../../board/scene.ts";
import { tidyLine } from "../../board/spelling.ts";
import { names } from "../../board/trimmed.ts";
import { partNames, type View, withComposition } from "../../board/view.ts";
import { type Findings, fieldOf, gridAt, never } from "../../engine/analysis.ts";
import { indexOfTurn } from "../../game/game.ts";
import { xyOf } from "../../game/position.ts";
import { frameOf, goTo, lineOf } from "../../game/study.ts";
import { composeText } from "../../share/words.ts";
import type { Editor } from "../../tools/editor.ts";
import { Fold, NumberField, Select, Tick } from "../../ui/controls.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { type Editable, inStudy, inView } from "../../work/work.ts";
import { Layers, toggled } from "../panels/Layers.tsx";

type Compose = (change: Partial<Composition>, step?: string) => void;

/** What a figure, or the step on show, says and shows. */
export function Contents({ editable, editor }: { editable: Editable; editor: Editor }) {
  const say = composeText.value;
  const { view, study } = editable.work.value;
  const { composition, hidden } = view;
  const { frames } = lineOf(study);
  const findings = useComputed(() => editor.scene.value?.findings).value;
  const compose: Compose = (change, step) =>
    editable.change((work) => ({ ...work, view: withComposition(work.view, change) }), step);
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
          value={composition[name]}
          tidy={tidyLine}
          onChange={(value) => value !== composition[name] && compose({ [name]: value }, name)}
        />
      ))}
      <fieldset class="ticks">
        <legend>{say.leaveOut}</legend>
        {parts.map((part) => (
          <Tick
            key={part}
            checked={hidden.includes(part)}
            onChange={() => editable.change(inView({ hidden: toggled(partNames, hidden, part) }))}
          >
            {say.parts[part]}
          </Tick>
        ))}
      </fieldset>
      {findings && view.layers.includes("routes") && <RouteChoice {...{ findings, composition, compose }} />}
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
      <Fold title={say.layers}>{() => <Layers tab={editable} editor={editor} hasTurns={false} />}</Fold>
    </>
  );
}

interface RouteProps {
  findings: Findings;
  composition: Composition;
  compose: Compose;
}

function RouteChoice({ findings, composition, compose }: RouteProps) {
  const say = composeText.value;
  const letters = (list: string) =>
    findings.analysis.routes.flatMap((route, index) =>
      route.path.length > 1 && (!list || names(list, route, index)) ? routeName(index) : [],
    );
  const [all, shown] = [letters(""), letters(composition.routes)];
  if (all.length < 2) return null;
  function toggle(letter: string): void {
    const next = toggled(all, shown, letter);
    compose({ routes: next.length === all.length ? "" : next.join(" ") });
  }
  return (
    <>
      <fieldset class="ticks">
        <legend>{say.routes}</legend>
        {all.map((letter) => (
          <Tick key={letter} checked={shown.includes(letter)} onChange={() => toggle(letter)}>
            {letter}
          </Tick>
        ))}
      </fieldset>
      <span class="field">
        <span aria-hidden="true">{say.focus}</span>
        <Select
          label={say.focus}
          options={["", ...shown]}
          value={(composition.focus && letters(composition.focus)[0]) ?? ""}
          onChange={(focus) => compose({ focus })}
          show={(letter) => letter || say.noFocus}
        />
      </span>
    </>
  );
}

/** The distance at which the searches on show have reached all that they will. */
function farthest(findings: Findings, view: View): number {
  const fields = spreading(withComposition(view, { spread: "0" })).map((layer) =>
    layer === "to" ? (findings.analysis.to?.distance ?? []) : fieldOf(findings, layer),
  );
  const firstReached = findings.position.tiles.map((_, index) =>
    Math.min(
      ...fields.map((field) => gridAt(field, xyOf(findings.position, index))).filter((turns) => turns !== never),
    ),
  );
  return Math.min(99, Math.max(1, ...firstReached.filter(Number.isFinite)));
}

function Spread({ findings, view, compose }: { findings: Findings; view: View; compose: Compose }) {
  const say = composeText.value;
  const [{ spread }, last] = [view.composition, farthest(findings, view)];
  const stops = Array.from({ length: last + 1 }, (_, turns) => String(turns));
  return (
    <span class="field">
      <span aria-hidden="true">{say.spread}</span>
      <Select
        label={say.spread}
        options={[...new Set(["", spread.includes("-") ? spread : `0-${last}`, ...stops, spread])]}
        value={spread}
        onChange={(spread) => compose({ spread })}
        show={(option) => (option.includes("-") ? say.spreading : option ? say.upTo(option) : say.finished)}
      />
    </span>
  );
}
