// The types of <scrapline-board>. The build copies this file to embed.d.ts, so it imports nothing.

export type TileAt = readonly [x: number, y: number];

/** What `scrapline analyze --json` prints. Grids are rows of tiles, in which -1 is never. */
export interface BoardAnalysis {
  readonly width: number;
  readonly height: number;
  readonly grassAt: readonly (readonly number[])[];
  readonly me: readonly (readonly number[])[];
  readonly foe: readonly (readonly number[])[];
  readonly points: readonly {
    readonly x: number;
    readonly y: number;
    readonly kind: "defence" | "neutral" | "attack";
  }[];
  readonly routes: readonly { readonly start: number; readonly path: readonly TileAt[]; readonly count: number }[];
  readonly score: number;
  readonly commands: string;
}

export interface BoardEvents {
  /** The reader has changed the board, gone to another turn, or pressed Reset. */
  "scrapline-change": CustomEvent<{ readonly turn: number }>;
  /** The reader has selected a tile, or deselected one. */
  "scrapline-select": CustomEvent<{ readonly tile: TileAt | null }>;
  /** The analysis has caught up with the board. */
  "scrapline-analysis": CustomEvent<{ readonly analysis: BoardAnalysis }>;
  /** The reader has met the figure's goal, without being shown its answer. */
  "scrapline-solved": CustomEvent<null>;
  /** The figure has failed, or has had to ignore an attribute. */
  "scrapline-error": CustomEvent<{ readonly code: string; readonly message: string }>;
}

export interface ScraplineBoardElement extends HTMLElement {
  /** The newest analysis, or null before the first. */
  readonly analysis: BoardAnalysis | null;
  /** Starts the figure even if it is far from the window, and waits for the analysis of what it now shows. */
  analyzed(): Promise<BoardAnalysis>;
  /** The position on show, as a link to the playground, as board text, or as a bot's input. */
  write(form: "link" | "board" | "protocol"): Promise<string>;
  /** Shows some keys, such as "tile=5,3&step=2", as a link in the prose does. Null takes them away. */
  point(keys: string | null): void;
  /** Goes back to what the attributes say. */
  reset(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "scrapline-board": ScraplineBoardElement;
  }
  interface GlobalEventHandlersEventMap extends BoardEvents {}
}
