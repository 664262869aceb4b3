import type { ComponentChildren } from "preact";
import type { Language } from "../text/messages.ts";
import type { Box } from "./geometry.ts";
import { layersOn } from "./layer.ts";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  language: Language;
}

/** There is room for one layer beside a board. */
const layerBeside = (scene: Scene) => layersOn(scene).find(({ beside }) => beside);

export const widthBeside = (scene: Scene): number => layerBeside(scene)?.beside?.width ?? 0;

/** What stands to the left of a board. `box` is its place within a larger SVG. */
export function Beside({ scene, language, box }: Props & { box?: Omit<Box, "width"> }) {
  const layer = layerBeside(scene);
  const shown = layer?.shows(scene, null);
  return shown ? layer?.beside?.draw({ ...shown, palette: scene.palette }, language, box) : null;
}

export function WithBeside({ scene, language, children }: Props & { children: ComponentChildren }) {
  return (
    <div class="with-beside" style={{ "--beside": `${widthBeside(scene)}px` }}>
      <div>
        <Beside {...{ scene, language }} />
      </div>
      {children}
    </div>
  );
}
