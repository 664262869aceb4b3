import { limits, type Size } from "../game/position.ts";
import { NumberField } from "./controls.tsx";
import { text } from "./preferences.ts";

export function SizeFields({ size, onChange }: { size: Size; onChange(change: Partial<Size>): void }) {
  return (
    <>
      {(["width", "height"] as const).map((key) => (
        <NumberField
          key={key}
          label={text.value.setup[key]}
          value={size[key]}
          about={size}
          min={1}
          max={limits[key]}
          onChange={(length) => onChange({ [key]: length })}
        />
      ))}
    </>
  );
}
