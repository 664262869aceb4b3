import { Icon } from "../board/Legend.tsx";
import { memo } from "../board/memo.ts";

const glyphs = {
  move: "M0-10V10M-10 0H10M-3-7l3-3 3 3M-3 7l3 3 3-3M-7-3l-3 3 3 3M7-3l3 3-3 3",
  erase: "M-4 9l-6-6L2-9l9 9-9 9zM-5-2l9 9M-4 9h14",
  undo: "M-4-9l-6 6 6 6M-10-3H3a6 6 0 0 1 0 12h-5",
  redo: "M4-9l6 6-6 6M10-3H-3a6 6 0 0 0 0 12h5",
  menu: "M-9-7H9M-9 0H9M-9 7H9",
  reset: "M-9-9v7h7M-9-2a9.3 9.3 0 1 1 1.5 7.5",
  open: "M-2-8h-7v17h17v-7M2-10h8v8M10-10L-1 1",
  previous: "M3-8l-8 8 8 8",
  next: "M-3-8l8 8-8 8",
  up: "M-8 3l8-8 8 8",
  first: "M7-8l-8 8 8 8M-7-8V8",
  last: "M-7-8l8 8-8 8M7-8V8",
  run: "M-6-9L9 0-6 9z",
  pause: "M-5-8V8M5-8V8",
  pin: "M-5-10H5M-3-10v7l-4 6H7L3-3v-7M0 3v8",
  rename: "M-9 9l1-6L4-9l5 5L-3 8z",
  remove: "M-9-6H9M-3-6v-4h6v4M-7-6l1 16H6L7-6",
  route: "M-9 8H0V-5H10M5-10l5 5-5 5",
  add: "M0-8V8M-8 0H8",
  block: "M-8-8H8V8H-8zM-8 8L8-8",
  order: "M-9-6l2-2v8M-1-4H10M-9 3q4-1 3 2l-3 4h4M-1 6H10",
  crop: "M-6-11V6H11M-11-6H6V11",
  way: "M-9 9V1H3V-9M-9 9h.1M3-9H9",
  tile: "M-8-8H8V8H-8zM0 0h.1",
  learn: "M0-6q-4-4-11-3V7q7-1 11 3 4-4 11-3V-9Q4-10 0-6V10",
  duel: "M-10-10L8 8M10-10L-8 8M3 9l6-6M-3 9l-6-6",
  list: "M-9-6h.1M-9 0h.1M-9 6h.1M-3-6H9M-3 0H9M-3 6H9",
  enlarge: "M3-9h6v6M9-9L2-2M-3 9h-6V3M-9 9l7-7",
  close: "M-7-7L7 7M7-7L-7 7",
};

export type GlyphName = keyof typeof glyphs;

export const Glyph = memo(({ name }: { name: GlyphName }) => (
  <Icon>
    <path d={glyphs[name]} fill="none" stroke="currentColor" stroke-width="2.2" stroke-linecap="round" />
  </Icon>
));

interface IconButtonProps {
  glyph: GlyphName;
  label: string;
  onClick(): void;
  /** It stays focusable, so that undoing to the start does not throw the keyboard's place away. */
  idle?: boolean;
  pressed?: boolean;
}

export function IconButton({ glyph, label, onClick, idle, pressed }: IconButtonProps) {
  return (
    <button
      type="button"
      class={`icon-button ${glyph}`}
      title={label}
      aria-label={label}
      aria-disabled={idle}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Glyph name={glyph} />
    </button>
  );
}
