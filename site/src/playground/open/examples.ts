import { checkerboard } from "../../game/checkerboard.ts";
import { defaultView, type View } from "../../view/view.ts";
import battle from "./examples/battle.txt?raw";
import bridge from "./examples/bridge.txt?raw";

export interface Example {
  /** Anything that the core reads. */
  readonly text: string;
  readonly view?: Partial<View>;
}

export const examples = {
  // With spawns on, they would make up for the chains that are switched off.
  chains: { text: "25", view: { use: ["chains"] } },
  spawns: { text: "60" },
  bridge: { text: bridge, view: { layers: [...defaultView.layers, "to", "grass"], tile: [5, 3] } },
  battle: { text: battle },
  checkerboard: { text: checkerboard() },
} as const satisfies Record<string, Example>;

export type ExampleName = keyof typeof examples;
