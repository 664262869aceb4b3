import { useSignal } from "@preact/signals";
import { defaultView, type View } from "../board/view.ts";
import { defaultBrush } from "../edit/brush.ts";
import { asFault, type Fault } from "../engine/fault.ts";
import { blankPosition, type Size } from "../game/position.ts";
import { randomSeed } from "../game/seed.ts";
import type { Messages } from "../text/en.ts";
import { wordProblem } from "../text/messages.ts";
import { Dialog } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";
import { type Example, type ExampleName, examples } from "./examples.ts";
import { SizeFields } from "./SizeFields.tsx";
import type { Playground } from "./state.ts";

/** Takes a seed as the referee prints it, or as a Japanese keyboard types it. */
const seedIn = (typed: string) =>
  typed
    .normalize("NFKC")
    .replace(/[ー−]/g, "-")
    .replace(/^\s*seed\s*[=:]?/i, "")
    .trim();

export function NewMap({ playground, onClose }: { playground: Playground; onClose(): void }) {
  const say = text.value.newMap;
  const { width, height } = playground.editor.settled.value;
  const size = useSignal<Size>({ width, height });
  const seed = useSignal("");
  const fault = useSignal<Fault | null>(null);

  async function open(source: string, view: Partial<View>, origin: (text: Messages) => string): Promise<void> {
    try {
      const { position } = await playground.engine.read(source);
      playground.openMap(position, view, origin);
      playground.setBrush({ tool: "move" });
      onClose();
    } catch (error) {
      fault.value = asFault("crash", error);
    }
  }

  const openSeed = (digits: string) => open(`seed=${digits}`, {}, (text) => text.newMap.opened(digits));

  function openExample(name: ExampleName): void {
    const example: Example = examples[name];
    void open(example.text, { ...defaultView, ...example.view }, (text) => text.newMap.example[name].about);
  }

  function openBlank(): void {
    playground.openMap(blankPosition(size.value, defaultBrush.scrap), {});
    playground.setBrush({ tool: "robots" });
    onClose();
  }

  const submitting = (action: () => unknown) => (event: Event) => {
    event.preventDefault();
    action();
  };

  return (
    <Dialog title={say.title} onClose={onClose}>
      <h3>{say.official}</h3>
      <form class="form-row" onSubmit={submitting(() => openSeed(seedIn(seed.value)))}>
        <label class="field grow">
          {say.seed}
          <input
            required
            autofocus={matchMedia("(pointer: fine)").matches}
            autocomplete="off"
            spellcheck={false}
            placeholder="25"
            value={seed}
            onInput={(event) => {
              seed.value = event.currentTarget.value;
              fault.value = null;
            }}
          />
        </label>
        <button type="submit">{say.open}</button>
        <button type="button" onClick={() => openSeed(randomSeed())}>
          {say.random}
        </button>
      </form>
      <p class="error" role="alert">
        {fault.value && wordProblem(fault.value, text.value)}
      </p>
      <h3>{say.blank}</h3>
      <form class="form-row" onSubmit={submitting(openBlank)}>
        <SizeFields
          size={size.value}
          onChange={(next) => {
            size.value = next;
          }}
        />
        <button type="submit">{say.create}</button>
      </form>
      <h3>{say.examples}</h3>
      <div class="examples">
        {(Object.keys(examples) as ExampleName[]).map((name) => (
          <button key={name} type="button" onClick={() => openExample(name)}>
            <b>{say.example[name].name}</b> <span class="facts">{say.example[name].about}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
