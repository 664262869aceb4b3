import type { Hold, Place, Point, Stop } from "../engine/analysis.ts";
import { other, type Side, type Size, type Tile, type XY } from "../game/position.ts";
import { at, some, xy } from "./format.ts";
import { judgeEn } from "./judge.en.ts";
import { missesEn } from "./misses.en.ts";
import { ordersEn } from "./orders.en.ts";

const side = { blue: "Blue", red: "Red" };
const foe = (of: Side) => side[other(of)];
const list = (items: readonly (string | number)[]) => new Intl.ListFormat("en-GB").format(items.map(String));
const arrives = (turn: number) => (turn === 0 ? "is already here" : `can be here on turn ${turn}`);
const stops = (all: readonly Stop[]) => list(all.map((stop) => `${at(stop)} on turn ${stop.turn}`));
const threat = (hold: Hold, of: Side) => `${foe(of)} can enter with ${some(hold.threat, "robot")} this turn`;
const holders = ({ staying, arriving, spawned }: Hold) =>
  list(
    [staying && `${staying} staying`, arriving && `${arriving} arriving`, spawned && `${spawned} spawned`].filter(
      Boolean,
    ),
  );

/** The words of a board, wherever it is shown. Another language has the same shape. */
export const boardEn = {
  side,
  board: {
    label: ({ width, height }: Size) => `A board of ${width} by ${height} tiles`,
    instructions: "Board. Arrow keys walk the tiles, Enter uses the tool, and Shift with an arrow drags.",
  },
  legend: {
    title: "Legend",
    robots: "Robots",
    recycler: "Recycler",
    owned: "Owned tile",
    scrap: "Scrap",
    grass: "Grass",
    point: {
      defence: (of: Side) => `Defence point: ${side[of]} just ahead`,
      neutral: (_: Side): string => "Neutral point: a tie",
      attack: (of: Side) => `Attack point: ${foe(of)} just ahead`,
    },
    covered: "Turn of arrival",
    late: "One turn late",
    exposed: "Left uncovered",
    unvisited: "No robot sent",
    ownedPoint: "Point already owned",
    route: { race: "Route", spawn: "Spawned robot’s route", late: "Late robot’s route", rest: "Spare robot’s route" },
    spawn: "Spawn",
    hold: { held: "Held against attack", blocked: "Block with a recycler", short: "Not held" },
    first: (of: Side) => `${side[of]} first`,
    tie: "Both at once",
    distance: (of: Side) => `Turns for ${side[of]}`,
    to: (place: Place) => `Turns to ${at(place)}`,
    stripes: "Will turn to grass",
    grassTurn: "Turns until grass",
    chain: "Can go on in time",
    way: (turns: number) => `Shortest way: ${some(turns, "turn")}`,
    missed: "Asked for, but missed",
    queue: "Order of service",
    noWay: "There is no way",
    crest: (of: Side, turn: number) => `${side[of]} arrives on turn ${turn}`,
    ring: (turns: number) => `${some(turns, "turn")} away`,
    pinned: (turn: number) => `Collision point on turn ${turn}`,
  },
  slides: { next: "Next", back: "Previous step", again: "Again" },
  orders: ordersEn,
  judge: judgeEn,
  misses: missesEn,
  toolName: {
    move: "Move",
    robots: "Robots",
    recycler: "Recycler",
    owner: "Owner",
    scrap: "Scrap",
    grass: "Grass",
    erase: "Erase",
  },
  explain: {
    gap: " ",
    prompt: "Point at any tile, mark or route to read why.",
    primer:
      "The side that paints more tiles wins. The race is decided at the collision points: the tiles that both sides can reach at most two turns apart.",
    tile: (tile: XY) => `Tile ${xy(tile)}`,
    contents({ scrap, owner, robots, recycler }: Tile) {
      const what = recycler ? "recycler" : robots > 0 ? "robot" : null;
      if (!owner) return `${scrap} scrap · no owner`;
      return `${scrap} scrap · ${what ? some(robots || 1, `${side[owner]} ${what}`) : `owned by ${side[owner]}`}`;
    },
    grass: "It has no scrap left, so no robot can enter and nobody can own it.",
    recycler:
      "A recycler blocks both sides. Each turn it takes 1 scrap from its own tile and from each tile beside it.",
    neither: "Neither side can get here.",
    together: (turn: number) => `Both sides can be here on turn ${turn}.`,
    alone: (of: Side, turn: number) => `${side[of]} ${arrives(turn)}, and ${foe(of)} can never get here.`,
    ahead: (of: Side, turn: number, later: number) =>
      `${side[of]} ${arrives(turn)}, and ${foe(of)} not until turn ${later}.`,
    arrival: (of: Side, turn: number) => `${side[of]} ${arrives(turn)}.`,
    noArrival: (of: Side) => `${side[of]} can never get here.`,
    unpaidArrival: (of: Side, turn: number) =>
      `${side[of]} counts as here on turn ${turn}, but only by a spawn that it cannot pay for yet.`,
    point: {
      defence: (lead: number, of: Side) => `So it is a defence point: ${side[of]} leads by only ${some(lead, "turn")}.`,
      neutral: (_lead: number, _of: Side): string =>
        "So it is a neutral point, where robots that meet cancel one for one.",
      attack: (lead: number, of: Side) => `So it is an attack point: ${side[of]} trails by only ${some(lead, "turn")}.`,
    },
    owned: (of: Side) => `${side[of]} owns it already.`,
    covered: (route: string, { kind, arrival, supported }: Point) =>
      `Route ${route} ${kind === "defence" ? "secures" : "reaches"} it on turn ${arrival}${supported ? ", and a second robot follows" : ""}.`,
    late: (route: string, { arrival }: Point) => `Route ${route} reaches it on turn ${arrival}, one turn late.`,
    uncovered: (deadline: number) => `No robot is sent to be here by turn ${deadline}.`,
    hold: {
      held: (hold: Hold, of: Side) => `${threat(hold, of)}; ${side[of]} holds it with ${holders(hold)}.`,
      blocked: (hold: Hold, of: Side) => `${threat(hold, of)}; a new recycler would keep them out.`,
      short: (hold: Hold, of: Side) => `${threat(hold, of)}, and ${side[of]} cannot spare as many.`,
    },
    leaving: (routes: readonly string[]) =>
      `${routes.length > 1 ? "Routes" : "Route"} ${list(routes)} ${routes.length > 1 ? "start" : "starts"} here.`,
    spawns: (turns: readonly number[]) =>
      `The plan spawns here on ${turns.length > 1 ? "turns" : "turn"} ${list(turns)}.`,
    turnsToGrass: (turn: number) => `Recycling turns it to grass on turn ${turn}.`,
    way: (to: Place, turns: number) => `A robot here needs ${some(turns, "turn")} to reach ${at(to)}.`,
    noWay: (to: Place) => `A robot here cannot reach ${at(to)}.`,
    chains: (count: number) => `A robot that secures it can go on to ${some(count, "next point")} in time.`,
    route: (name: string) => `Route ${name}`,
    standing: (count: number, from: XY) => `${some(count, "robot")} from ${xy(from)}`,
    spawned: (count: number, from: XY, turn: number) =>
      `${some(count, "robot")} spawned at ${xy(from)} on turn ${turn}`,
    inTime: (all: readonly Stop[]) =>
      `It is in time for ${stops(all)}.${all.length > 1 ? " It can go on because no foe can meet it on a point that it reaches first." : ""}`,
    oneLate: (all: readonly Stop[]) => `It is one turn late, as a second wave, at ${stops(all)}.`,
    holding: (tile: XY) => `It holds ${xy(tile)}, which the foe can enter this turn.`,
    rest: (tile: XY) => `No point that it can reach in time needs it, so it heads for ${xy(tile)}.`,
  },
  fault: {
    storage: "The works in this browser’s storage could not be reached. If trying again fails, reload the page.",
    download: "The analysis engine could not be downloaded.",
    start: "The analysis engine could not start in this browser.",
    crash: "The analysis engine crashed. It restarts with your next edit.",
    silent: "The analysis engine stopped answering. It restarts with your next edit.",
    panic: "The analysis ran into a bug on this position. It tries again with your next edit.",
  },
  atLine: (line: number, cause: string) => `Line ${line}: ${cause}`,
  /** The core's problems by code, with {name} for each argument. The core words them in English itself. */
  problems: {} as Readonly<Record<string, string>>,
};

export type BoardMessages = typeof boardEn;
