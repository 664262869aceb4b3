import { type ReadonlySignal, signal } from "@preact/signals";

export function media(condition: string): ReadonlySignal<boolean> {
  const query = matchMedia(condition);
  const matches = signal(query.matches);
  query.addEventListener("change", () => {
    matches.value = query.matches;
  });
  return matches;
}

export const prefersDark = media("(prefers-color-scheme: dark)");
