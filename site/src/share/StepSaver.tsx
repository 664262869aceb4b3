import { downloadZip } from "client-zip";
import type { Job } from "../engine/ask.ts";
import { gifOf, stepFrames } from "../export/gif.ts";
import type { Picture } from "../export/picture.tsx";
import { pngFile } from "../export/png.ts";
import { pixelsOf, svgFile } from "../export/raster.ts";
import { scenesIn } from "../export/stills.ts";
import { saveFile } from "../ui/save-file.ts";
import { useTask } from "../ui/use-task.ts";
import { Making } from "./GifMaker.tsx";
import type { Prepared } from "./prepare.ts";
import { chosenPalette, nameOf, stillsOf } from "./Still.tsx";
import { composeText, figureLanguage, shareText } from "./words.ts";

type Form = "gif" | "png" | "svg";

/** Stills come in one archive, as browsers drop all but the first few of many downloads. */
async function save({ prepared, form }: { prepared: Prepared; form: Form }, job: Job<void>): Promise<void> {
  const name = nameOf(prepared);
  if (form === "gif") {
    const frames = stepFrames(scenesIn(prepared.stills, chosenPalette()), figureLanguage.value);
    return saveFile(`${name}.gif`, await gifOf(frames, chosenPalette(), pixelsOf, job));
  }
  const fileOf = async (still: Picture) => (form === "png" ? pngFile(still) : svgFile(still));
  const files = [];
  for (const [index, still] of stillsOf(prepared).entries()) {
    files.push({ name: `${name}-${index + 1}.${form}`, input: await fileOf(still) });
    job.stopped.throwIfAborted();
    job.report(files.length / prepared.stills.length);
  }
  saveFile(`${name}.zip`, await downloadZip(files).blob());
}

/** Saves a figure's steps as a GIF, or as numbered stills. */
export function StepSaver({ prepared }: { prepared: Prepared }) {
  const saving = useTask(save);
  return (
    <div class="gif">
      <div class="saves">
        {(["gif", "png", "svg"] as const).map((form) => (
          <button
            key={form}
            type="button"
            class={form === "gif" ? "primary" : undefined}
            disabled={saving.busy.value}
            onClick={() => saving.ask({ prepared, form })}
          >
            {form === "gif"
              ? shareText.value.gif.save
              : composeText.value.stills(prepared.stills.length, form.toUpperCase())}
          </button>
        ))}
      </div>
      <Making making={saving} />
    </div>
  );
}
