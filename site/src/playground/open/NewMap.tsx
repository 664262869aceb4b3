import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Core } from "../../engine/core.ts";
import { gameFrom } from "../../game/game.ts";
import { blankPosition, type Size } from "../../game/position.ts";
import { randomSeed } from "../../game/seed.ts";
import { studyOf } from "../../game/study.ts";
import type { DrawingTools } from "../../tools/drawing.ts";
import { Failure } from "../../ui/controls.tsx";
import { text } from "../../ui/preferences.ts";
import { SizeFields } from "../../ui/SizeFields.tsx";
import { useTask } from "../../ui/use-task.ts";
import { defaultView } from "../../view/view.ts";
import { goingOnFrom } from "../../work/read.ts";
import type { Tab } from "../../work/tab.ts";
import { type Work, workOf } from "../../work/work.ts";
import { Thumbnail } from "../my-work/Thumbnail.tsx";
import type { Ways } from "../start/Start.tsx";
import { watchable } from "../start/watch.ts";
import { doorText } from "../words.ts";
import { type Example, type ExampleName, examples } from "./examples.ts";
import type { Opener } from "./opener.ts";

interface Props {
  core: Core;
  tab: Tab;
  ways: Ways;
  opener: Opener;
  drawing: DrawingTools;
  onClose(): void;
}

/** Takes a seed as the referee prints it, or as a Japanese keyboard types it. */
const seedIn = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[ー−]/g, "-")
    .replace(/^\s*seed\s*[=:]?/i, "")
    .trim();

const exampleNames = Object.keys(examples) as ExampleName[];

interface CardProps {
  core: Core;
  /** What the core reads its picture from. */
  source: string;
  name: string;
  about: string;
  onClick(): void;
}

function Card({ core, source, name, about, onClick }: CardProps) {
  const reading = useTask(core.read);
  useLayoutEffect(() => void reading.ask(source), [source]);
  const position = reading.answer.value?.position;
  return (
    <button type="button" onClick={onClick}>
      {position ? <Thumbnail position={position} /> : <span class="thumbnail" />}
      <b>{name}</b> <span class="facts">{about}</span>
    </button>
  );
}

export function NewMap({ core, tab, ways, opener, drawing, onClose }: Props) {
  const say = text.value.newMap;
  const { width, height } = drawing.settled.peek();
  const size = useSignal<Size>({ width, height });
  const seed = useSignal("");

  async function finish(opening: Promise<boolean>, tool: "move" | "robots" = "move"): Promise<void> {
    if (!(await opening)) return;
    drawing.setBrush({ tool });
    onClose();
  }

  const openSeed = (digits: string) => finish(opener.open(`seed=${digits}`));

  function openExample(name: ExampleName): void {
    const { text: source, view }: Example = examples[name];
    const asExample = (work: Work): Work => ({
      ...work,
      name: say.example[name].name,
      mode: "draw",
      view: { ...defaultView, ...view },
    });
    void finish(opener.open(source, {}, asExample));
  }

  function openBlank(): void {
    const work = goingOnFrom(tab.work.peek(), workOf(studyOf(gameFrom(blankPosition(size.value)))));
    void finish(
      tab.begin(async () => ({ work: { ...work, mode: "draw" } })),
      "robots",
    );
  }

  const submitting = (action: () => unknown) => (event: Event) => {
    event.preventDefault();
    action();
  };

  return (
    <>
      <div class="cards">
        {exampleNames.map((name) => (
          <Card
            key={name}
            core={core}
            source={examples[name].text}
            {...say.example[name]}
            onClick={() => openExample(name)}
          />
        ))}
        {watchable.map((game, index) => (
          <Card
            key={game.name}
            core={core}
            source={game.board}
            {...doorText.value.games[game.name]}
            onClick={() => ways.watch(index)}
          />
        ))}
      </div>
      <button type="button" onClick={ways.play}>
        {doorText.value.start.play.name}
      </button>
      <h3>{say.official}</h3>
      <form class="form-row" onSubmit={submitting(() => openSeed(seedIn(seed.value)))}>
        <label class="field grow">
          {say.seed}
          <input
            required
            autocomplete="off"
            spellcheck={false}
            placeholder="25"
            value={seed}
            onInput={(event) => {
              seed.value = event.currentTarget.value;
              void tab.opening.ask(null);
            }}
          />
        </label>
        <button type="submit">{say.open}</button>
        <button type="button" onClick={() => openSeed(randomSeed())}>
          {say.random}
        </button>
      </form>
      <Failure fault={tab.opening.fault.value} />
      <h3>{say.blank}</h3>
      <form class="form-row" onSubmit={submitting(openBlank)}>
        <SizeFields
          size={size.value}
          onChange={(next) => {
            size.value = { ...size.value, ...next };
          }}
        />
        <button type="submit">{say.create}</button>
      </form>
    </>
  );
}
