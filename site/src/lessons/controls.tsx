import type { LessonMessages } from "../text/lessons.en.ts";

interface SliderProps {
  label: string;
  /** The values that it stops at, in order. */
  stops: readonly number[];
  value: number;
  onChange(value: number): void;
  show?(value: number): string;
}

export function Slider({ label, stops, value, onChange, show = String }: SliderProps) {
  return (
    <label class="slider">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={stops.length - 1}
        value={stops.indexOf(value)}
        aria-valuetext={show(value)}
        onInput={(event) => onChange(stops[event.currentTarget.valueAsNumber] ?? value)}
      />
      <b aria-hidden="true">{show(value)}</b>
    </label>
  );
}

interface StepperProps {
  label: string;
  first?: number;
  last: number;
  value: number;
  onChange(value: number): void;
  say: LessonMessages;
}

/** A slider over whole numbers, with buttons to take them one at a time. */
export function Stepper({ label, first = 0, last, value, onChange, say }: StepperProps) {
  const now = Math.min(value, last);
  const button = (to: number, name: string, d: string) => {
    const possible = to >= first && to <= last;
    return (
      <button
        type="button"
        class="step"
        aria-label={name}
        aria-disabled={!possible}
        onClick={() => possible && onChange(to)}
      >
        <svg viewBox="-8 -8 16 16" aria-hidden="true">
          <path d={d} />
        </svg>
      </button>
    );
  };
  const stops = Array.from({ length: last - first + 1 }, (_, i) => first + i);
  return (
    <span class="stepper">
      <Slider label={label} stops={stops} value={now} onChange={onChange} />
      {button(now - 1, say.figure.back, "M2-5l-5 5 5 5")}
      {button(now + 1, say.figure.forward, "M-2-5l5 5-5 5")}
    </span>
  );
}

interface Turning {
  turn: number;
  set(change: { turn: number }): void;
  say: LessonMessages;
}

export const turnStepper = ({ turn, set, say }: Turning, last: number) => (
  <Stepper label={say.figure.turn} last={last} value={turn} onChange={(to) => set({ turn: to })} say={say} />
);
