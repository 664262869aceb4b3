// A post as its author wrote it: prose, and fenced blocks that are figures.

/** A value, and the line of the file on which it stands, from 1. */
export interface Lined<Value> {
  readonly line: number;
  readonly value: Value;
}

export interface Block {
  /** That of the opening fence. */
  readonly line: number;
  readonly keys: ReadonlyMap<string, Lined<string>>;
  readonly board: readonly Lined<string>[];
}

export interface Source {
  /** The front matter with its two rules, or empty. */
  readonly front: string;
  readonly parts: readonly (Lined<string> | Block)[];
  readonly faults: readonly Lined<string>[];
}

export const isBlock = (part: Source["parts"][number]): part is Block => "keys" in part;

const keyLine = /^\s*([A-Za-z][\w-]*)\s*[:：](?!\/\/)\s*(.*?)\s*$/;

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function blockOf(line: number, lines: readonly Lined<string>[], faults: Lined<string>[]): Block {
  const keys = new Map<string, Lined<string>>();
  const board: Lined<string>[] = [];
  for (const { line, value } of lines) {
    const [, written, text = ""] = value.match(keyLine) ?? [];
    const [name, steps] = [written?.toLowerCase(), keys.get("steps")];
    if (name && keys.has(name)) faults.push({ line, value: `${name} is given twice` });
    else if (name) keys.set(name, { line, value: text });
    // A list of steps may run over several lines.
    else if (steps && !isJson(steps.value)) keys.set("steps", { ...steps, value: `${steps.value} ${value}` });
    else if (value.trim()) board.push({ line, value });
  }
  return { line, keys, board };
}

export function parseSource(text: string): Source {
  const whole = text.replace(/\r\n?/g, "\n");
  const [front = ""] = whole.match(/^---\n(?:[\w-]+:.*\n(?:\s.*\n)*)+---\n/) ?? [];
  const lines = whole.split("\n").map((value, index) => ({ line: index + 1, value }));
  const parts: Source["parts"][number][] = [];
  const faults: Lined<string>[] = [];
  let prose = front.split("\n").length - 1;
  const endProse = (at: number) => {
    parts.push({
      line: prose + 1,
      value: lines
        .slice(prose, at)
        .map(({ value }) => value)
        .join("\n"),
    });
  };

  for (let at = prose; at < lines.length; at++) {
    const [, fence, language] = lines[at]?.value.match(/^\s*(`{3,}|~{3,})\s*([^\s`]*)[^`]*$/) ?? [];
    if (!fence) continue;
    const closes = ({ value }: Lined<string>, index: number) =>
      index > at && value.trim().startsWith(fence) && /^(`+|~+)$/.test(value.trim());
    const end = lines.findIndex(closes);
    if (language?.toLowerCase() === "scrapline") {
      if (end < 0) return { front, parts, faults: [...faults, { line: at + 1, value: "this block is never closed" }] };
      endProse(at);
      parts.push(blockOf(at + 1, lines.slice(at + 1, end), faults));
      prose = end + 1;
    }
    at = end < 0 ? lines.length : end;
  }
  endProse(lines.length);
  return { front, parts, faults };
}

/** A value of the front matter. */
export const frontValue = (front: string, name: string): string | undefined =>
  front.match(new RegExp(`^${name}:\\s*["']?(.*?)["']?\\s*$`, "m"))?.[1];
