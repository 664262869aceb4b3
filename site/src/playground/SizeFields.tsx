import { limits, type Size } from "../game/position.ts";
import { NumberField } from "../ui/controls.tsx";
import { text } from "../ui/preferences.ts";

export function SizeFields({ size, onChange }: { size: Size; onChange(size: Size): void }) {
  return (
    <>
      {(["width", "height"] as const).map((key) => (
        <NumberField
          key={key}
          label={text.value.setup[key]}
          value={size[key]}
          min={1}
          max={limits[key]}
          onChange={(length) => onChange({ width: size.width, height: size.height, [key]: length })}
        />
      ))}
    </>
  );
}
