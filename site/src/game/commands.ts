import type { XY } from "./position.ts";

// Edits to a side's line. The line itself is the only record of its orders, and the core alone judges it.

const piecesOf = (line: string): string[] =>
  line
    .split(";")
    .map((piece) => piece.trim())
    .filter((piece) => piece !== "" && piece !== "WAIT");

/** Whether two lines give the same commands, whatever their order and spacing. */
export const sameCommands = (a: string, b: string): boolean => `${piecesOf(a).sort()}` === `${piecesOf(b).sort()}`;

/** Adds robots to a move or a spawn on these tiles, or else adds the command. */
export function withRobots(line: string, verb: "MOVE" | "SPAWN", count: number, ...tiles: XY[]): string {
  const pieces = piecesOf(line);
  const place = tiles.flat().join(" ");
  const pattern = new RegExp(`^${verb} (\\d+) ${place}$`);
  const at = pieces.findIndex((piece) => pattern.test(piece));
  const total = count + Number(pieces[at]?.match(pattern)?.[1] ?? 0);
  return pieces.toSpliced(at < 0 ? pieces.length : at, 1, `${verb} ${total} ${place}`).join(";");
}

/** Takes robots out of the moves from a tile, the last given first. */
export function withoutRobots(line: string, count: number, from: XY): string {
  const pattern = new RegExp(`^(MOVE|WARP) (\\d+)( ${from.join(" ")} .*)`);
  let wanted = count;
  const reduced = piecesOf(line)
    .reverse()
    .flatMap((piece) => {
      const [, verb, robots, tiles] = piece.match(pattern) ?? [];
      if (!verb) return piece;
      const taken = Math.min(wanted, Number(robots));
      wanted -= taken;
      return taken < Number(robots) ? `${verb} ${Number(robots) - taken}${tiles}` : [];
    });
  return reduced.reverse().join(";");
}

export const withBuild = (line: string, at: XY): string => [...piecesOf(line), `BUILD ${at.join(" ")}`].join(";");

/** Drops every order that starts on a tile. */
export function withoutTile(line: string, at: XY): string {
  const pattern = new RegExp(`^(BUILD|(MOVE|WARP|SPAWN) \\d+) ${at.join(" ")}( |$)`);
  return piecesOf(line)
    .filter((piece) => !pattern.test(piece))
    .join(";");
}
