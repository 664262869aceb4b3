// Generated from wasm/bridge by `make types`. The Go types explain each field.

/** All the bot's levels. */
export const levels = ["random", "nearest", "greedy", "mcts", "minimax", "best", "level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8"] as const;

/** Those to climb, the weakest first. */
export const ladder = ["level1", "level2", "level3", "level4", "level5", "level6", "level7", "level8"] as const;

export interface Operations {
  analyze: { args: AnalyzeArgs; result: Analysis };
  check: { args: Record<string, never>; result: boolean };
  compare: { args: CompareArgs; result: Comparison };
  diagnose: { args: DiagnoseArgs; result: ReadonlyArray<Diagnosis> };
  evaluate: { args: EvaluateArgs; result: Evaluation };
  judge: { args: JudgeArgs; result: Judgement };
  line: { args: LineArgs; result: ReadonlyArray<FlatFrame> };
  open: { args: Record<string, never>; result: Document };
  plan: { args: PlanArgs; result: Plan };
  read: { args: Record<string, never>; result: FlatReading };
  review: { args: ReviewArgs; result: GameReview };
  reviewMore: { args: ReviewMoreArgs; result: ReviewSoFar };
  reviewTurn: { args: ReviewTurnArgs; result: TurnReview };
  seal: { args: SideArgs; result: Sealing };
  standings: { args: Record<string, never>; result: ReadonlyArray<Standing> };
  step: { args: Readonly<Record<"blue" | "red", string>>; result: PlayedTurn };
  write: { args: WriteArgs; result: string };
}

export interface Analysis {
  readonly width: number;
  readonly height: number;
  readonly grassAt: ReadonlyArray<ReadonlyArray<number>>;
  readonly me: ReadonlyArray<ReadonlyArray<number>>;
  readonly foe: ReadonlyArray<ReadonlyArray<number>>;
  readonly first: ReadonlyArray<ReadonlyArray<number>>;
  readonly points: ReadonlyArray<Point>;
  readonly to?: Distances;
  readonly chains: ReadonlyArray<ChainLink>;
  readonly holds: ReadonlyArray<Hold>;
  readonly routes: ReadonlyArray<Route>;
  readonly score: number;
  readonly terms: ReadonlyArray<Term>;
  readonly summary: Summary;
  readonly final?: Scores;
  readonly solver: string;
  readonly work: number;
  readonly improvements?: ReadonlyArray<CoreAnalysis>;
  readonly optimal: boolean;
  readonly limit?: string;
  readonly commands: string;
  readonly assign: string;
  readonly pins: ReadonlyArray<string>;
  readonly missed: ReadonlyArray<Miss>;
  readonly queue: ReadonlyArray<readonly [number, number]>;
  readonly rival?: Rival;
  readonly nearestSecures?: number;
}

export interface AnalyzeArgs {
  readonly solver?: string;
  readonly noChains?: boolean;
  readonly noSpawns?: boolean;
  readonly noLate?: boolean;
  readonly to?: readonly [number, number];
  readonly chainGraph?: boolean;
  readonly plainSearch?: boolean;
  readonly weights?: Readonly<Record<string, number>>;
  readonly search?: Search;
  readonly assign?: string;
  readonly order?: string;
  readonly served?: number;
  readonly withRival?: boolean;
  readonly side?: "blue" | "red";
  readonly withNearest?: boolean;
}

export interface BadPiece {
  readonly side: "blue" | "red";
  readonly piece: string;
  readonly expected: string;
}

export interface Candidate {
  readonly commands: string;
  readonly margin: number;
  readonly winChance: number;
  readonly apart: Trait;
}

export interface ChainLink {
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly leave: number;
  readonly arrive: number;
}

export interface CompareArgs {
  readonly effort?: number;
  readonly playOuts?: number;
}

export interface Comparison {
  readonly lines: readonly [Prospect, Prospect];
  readonly gain: Readonly<Record<"blue" | "red", Estimate>>;
  readonly fates: ReadonlyArray<Fate>;
}

export interface Contact {
  readonly turn: number;
  readonly land: readonly [number, number];
  readonly matter: readonly [number, number];
}

export interface CoreAnalysis {
  readonly width: number;
  readonly height: number;
  readonly grassAt: ReadonlyArray<ReadonlyArray<number>>;
  readonly me: ReadonlyArray<ReadonlyArray<number>>;
  readonly foe: ReadonlyArray<ReadonlyArray<number>>;
  readonly first: ReadonlyArray<ReadonlyArray<number>>;
  readonly points: ReadonlyArray<Point>;
  readonly to?: Distances;
  readonly chains: ReadonlyArray<ChainLink>;
  readonly holds: ReadonlyArray<Hold>;
  readonly routes: ReadonlyArray<Route>;
  readonly score: number;
  readonly terms: ReadonlyArray<Term>;
  readonly summary: Summary;
  readonly final?: Scores;
  readonly solver: string;
  readonly work: number;
  readonly improvements?: ReadonlyArray<CoreAnalysis>;
  readonly optimal: boolean;
  readonly limit?: string;
  readonly commands: string;
  readonly assign: string;
  readonly pins: ReadonlyArray<string>;
  readonly missed: ReadonlyArray<Miss>;
  readonly queue: ReadonlyArray<readonly [number, number]>;
  readonly rival?: Rival;
}

export interface CoreProblem {
  readonly code: string;
  readonly line: number;
  readonly args: Readonly<Record<string, string>>;
  readonly message: string;
}

export interface Costliest {
  readonly blue: ReadonlyArray<number>;
  readonly red: ReadonlyArray<number>;
}

export interface DiagnoseArgs {
  readonly games?: ReadonlyArray<NamedGame>;
}

export interface Diagnosis {
  readonly name: string;
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly losses: ReadonlyArray<Losses>;
  readonly contact?: MeanContact;
}

export interface Distances {
  readonly x: number;
  readonly y: number;
  readonly distance: ReadonlyArray<ReadonlyArray<number>>;
  readonly plain?: ReadonlyArray<ReadonlyArray<number>>;
}

export interface Document {
  readonly frames: ReadonlyArray<FlatFrame>;
  readonly index: number;
  readonly names: Readonly<Record<"blue" | "red", string>>;
  readonly seeds: ReadonlyArray<string>;
  readonly link: string;
  readonly warnings: ReadonlyArray<CoreProblem>;
  readonly study?: string;
}

export interface Estimate {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface EvaluateArgs {
  readonly side?: "blue" | "red";
  readonly effort?: number;
  readonly quick?: boolean;
  readonly playOuts?: number;
  readonly commands?: string;
  readonly recyclers?: boolean;
}

export interface Evaluation {
  readonly margin: number;
  readonly doubt: number;
  readonly winChance: number;
  readonly standing: "win" | "better" | "even" | "draw" | "worse" | "loss";
  readonly exact: boolean;
  readonly proved: boolean;
  readonly playOuts: number;
  readonly ownership: ReadonlyArray<ReadonlyArray<number>>;
  readonly candidates: ReadonlyArray<Candidate>;
  readonly yours?: number;
  readonly verdict?: Verdict;
  readonly reply?: string;
  readonly skipped?: ReadonlyArray<SkippedOrder>;
  readonly recyclers: ReadonlyArray<RecyclerSite>;
}

export interface ExplainedOrder {
  readonly kind: "build" | "spawn" | "move" | "hold";
  readonly count: number;
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
  readonly reason: string;
  readonly why: string;
}

export interface Fate {
  readonly at: readonly [number, number];
  readonly owned: readonly [Readonly<Record<"blue" | "red", number>>, Readonly<Record<"blue" | "red", number>>];
  readonly gainer: "blue" | "red";
}

export interface FlatFrame {
  readonly position?: ReadonlyArray<number>;
  readonly changes?: ReadonlyArray<number>;
  readonly commands?: Readonly<Record<"blue" | "red", string>>;
  readonly messages?: Readonly<Record<"blue" | "red", string>>;
  readonly stderr?: Readonly<Record<"blue" | "red", string>>;
  readonly outcome?: FlatOutcome;
}

export interface FlatOutcome {
  readonly ending: "forfeit" | "wipeout" | "countdown" | "lastTurn";
  readonly scores: Readonly<Record<"blue" | "red", number>>;
}

export interface FlatReading {
  readonly position: ReadonlyArray<number>;
  readonly warnings: ReadonlyArray<CoreProblem>;
}

export interface GameResult {
  readonly scores: readonly [number, number];
  readonly ending: "forfeit" | "wipeout" | "countdown" | "lastTurn";
}

export interface GameReview {
  readonly result: GameResult | null;
  readonly lostOn: number | null;
  readonly cause?: "lostRace" | "brokenThrough" | "ateLand" | "outFarmed" | "stalled" | "forfeited";
  readonly contact?: Contact;
  readonly turns: ReadonlyArray<TurnReview>;
  readonly costliest: Costliest;
}

export interface Hold {
  readonly x: number;
  readonly y: number;
  readonly threat: number;
  readonly status: "held" | "blocked" | "short";
  readonly staying: number;
  readonly arriving: number;
  readonly spawned: number;
}

export interface JudgeArgs {
  readonly effort?: number;
  readonly quick?: boolean;
  readonly playOuts?: number;
}

export interface Judgement {
  readonly margin: number;
  readonly doubt: number;
  readonly winChance: number;
  readonly standing: "win" | "better" | "even" | "draw" | "worse" | "loss";
  readonly exact: boolean;
  readonly proved: boolean;
  readonly playOuts: number;
}

export interface LineArgs {
  readonly side?: "blue" | "red";
  readonly effort?: number;
  readonly commands?: string;
}

export interface Losses {
  readonly cause: "lostRace" | "brokenThrough" | "ateLand" | "outFarmed" | "stalled" | "forfeited";
  readonly text: string;
  readonly games: number;
  readonly example: LostGame;
}

export interface LostGame {
  readonly file: string;
  readonly turn: number;
  readonly side: "blue" | "red";
  readonly scores: readonly [number, number];
}

export interface MeanContact {
  readonly games: number;
  readonly land: readonly [number, number];
  readonly matter: readonly [number, number];
}

export interface Miss {
  readonly x: number;
  readonly y: number;
  readonly route: number;
  readonly reason: "late" | "unreachable" | "throughFront" | "blocked" | "afterChainEnd" | "alreadyCovered" | "alreadyMine" | "notAPoint" | "offBoard" | "noRobot" | "noSpawn" | "noMatter" | "spawnTooLate" | "spawnsOff" | "noBlock";
  readonly from: readonly [number, number];
  readonly arrival: number;
  readonly foe: number;
  readonly deadline: number;
  readonly supports: boolean;
}

export interface Mistake {
  readonly code: "forfeit" | "skipped" | "leftOpen" | "missedBlock" | "missedTile" | "cutsOff" | "eatsLand" | "poorBuild" | "missedCut" | "missedFarm" | "unspent" | "overspent" | "onGrass" | "idle" | "lostRace" | "misplaced" | "missedSeal" | "wrongWay" | "countdown" | "unpainted";
  readonly kind: "defence" | "attack" | "recyclers" | "spending" | "movement" | "commands";
  readonly tile?: readonly [number, number];
  readonly from?: readonly [number, number];
  readonly tiles: ReadonlyArray<readonly [number, number]>;
  readonly count: number;
  readonly text: string;
}

export interface NamedGame {
  readonly file: string;
  readonly names: readonly [string, string];
  readonly result: GameResult | null;
  readonly lostOn: number | null;
  readonly cause?: "lostRace" | "brokenThrough" | "ateLand" | "outFarmed" | "stalled" | "forfeited";
  readonly contact?: Contact;
}

export interface Plan {
  readonly orders: ReadonlyArray<ExplainedOrder>;
  readonly commands: string;
}

export interface PlanArgs {
  readonly level?: string;
  readonly time?: number;
  readonly effort?: number;
  readonly seed?: number;
  readonly side?: "blue" | "red";
}

export interface PlayedTurn {
  readonly frame: FlatFrame;
  readonly events: ReadonlyArray<TurnEvent>;
  readonly skipped: ReadonlyArray<SkippedCommand>;
  readonly bad: ReadonlyArray<BadPiece>;
  readonly left: Readonly<Record<"blue" | "red", Purse>>;
}

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly kind: "defence" | "neutral" | "attack";
  readonly lead: number;
  readonly status: "owned" | "covered" | "late" | "uncovered";
  readonly deadline: number;
  readonly arrival: number;
  readonly supported: boolean;
  readonly land: number;
}

export interface Prospect {
  readonly judgement: Judgement;
  readonly winRate: Readonly<Record<"blue" | "red", Estimate>>;
  readonly margin: Readonly<Record<"blue" | "red", Estimate>>;
}

export interface Purse {
  readonly matter: number;
  readonly robots: number;
}

export interface RecyclerSite {
  readonly x: number;
  readonly y: number;
  readonly matter: number;
  readonly grass: ReadonlyArray<readonly [number, number]>;
  readonly owners: ReadonlyArray<"blue" | "red" | "nobody">;
  readonly margin: number;
  readonly change: number;
}

export interface ReviewArgs {
  readonly effort?: number;
}

export interface ReviewMoreArgs {
  readonly commands?: ReadonlyArray<Readonly<Record<"blue" | "red", string>>>;
  readonly outcome?: FlatOutcome;
  readonly effort?: number;
}

export interface ReviewSoFar {
  readonly review: GameReview;
  readonly charted: boolean;
  readonly progress: number;
}

export interface ReviewTurnArgs {
  readonly commands?: Readonly<Record<"blue" | "red", string>>;
  readonly effort?: number;
  readonly quick?: boolean;
}

export interface Rival {
  readonly solver: string;
  readonly score: number;
  readonly terms: ReadonlyArray<Term>;
  readonly summary: Summary;
}

export interface Route {
  readonly start: number;
  readonly path: ReadonlyArray<readonly [number, number]>;
  readonly count: number;
  readonly role: "race" | "late" | "hold" | "rest";
  readonly stops: ReadonlyArray<Stop>;
  readonly assign: string;
  readonly pinned: boolean;
}

export interface Scores {
  readonly me: number;
  readonly foe: number;
}

export interface Seal {
  readonly builds: ReadonlyArray<readonly [number, number]>;
  readonly price: number;
  readonly ceded: ReadonlyArray<readonly [number, number]>;
  readonly own: number;
  readonly foe: number;
}

export interface Sealing {
  readonly seal: Seal | null;
}

export interface Search {
  readonly work?: number;
  readonly seed?: number;
  readonly noise?: number;
  readonly temperature?: number;
  readonly width?: number;
  readonly trace?: boolean;
}

export interface SideArgs {
  readonly side?: "blue" | "red";
  readonly effort?: number;
}

export interface SkippedCommand {
  readonly side: "blue" | "red";
  readonly command: string;
  readonly reason: string;
}

export interface SkippedOrder {
  readonly command: string;
  readonly reason: string;
  readonly why: string;
}

export interface Standing {
  readonly tiles: Readonly<Record<"blue" | "red", number>>;
  readonly predicted: Readonly<Record<"blue" | "red", number>>;
  readonly robots: Readonly<Record<"blue" | "red", number>>;
  readonly matter: Readonly<Record<"blue" | "red", number>>;
}

export interface Stop {
  readonly x: number;
  readonly y: number;
  readonly turn: number;
  readonly late: boolean;
}

export interface Summary {
  readonly defence: number;
  readonly neutral: number;
  readonly attack: number;
  readonly toSecure: number;
  readonly secured: number;
  readonly firstMe: number;
  readonly firstFoe: number;
  readonly firstBoth: number;
  readonly predictedMe: number;
  readonly predictedFoe: number;
}

export interface Term {
  readonly name: "secured" | "held" | "contested" | "attacked" | "late" | "land" | "matter";
  readonly count: number;
  readonly weight: number;
  readonly value: number;
}

export interface Trait {
  readonly code: "blocks" | "farms" | "attacks" | "takes" | "holds" | "spawns" | "gathers" | "saves" | "plain";
  readonly tile?: readonly [number, number];
  readonly count: number;
  readonly text: string;
}

export interface TurnEvent {
  readonly kind: "build" | "spawn" | "move" | "fight" | "recycle";
  readonly side: "blue" | "red";
  readonly count: number;
  readonly from: readonly [number, number];
  readonly to: readonly [number, number];
}

export interface TurnReview {
  readonly turn: number;
  readonly margin: number;
  readonly doubt: number;
  readonly winChance: number;
  readonly standing: "win" | "better" | "even" | "draw" | "worse" | "loss";
  readonly exact: boolean;
  readonly proved: boolean;
  readonly playOuts: number;
  readonly phase: "opening" | "fight" | "endgame";
  readonly blue?: Verdict;
  readonly red?: Verdict;
}

export interface Verdict {
  readonly grade: "" | "inaccuracy" | "mistake" | "blunder";
  readonly checked: boolean;
  readonly before: number;
  readonly after: number;
  readonly was: "win" | "better" | "even" | "draw" | "worse" | "loss";
  readonly became: "win" | "better" | "even" | "draw" | "worse" | "loss";
  readonly text?: string;
  readonly sameAs?: number;
  readonly cost: number;
  readonly better: string;
  readonly why: ReadonlyArray<Mistake>;
}

export interface WriteArgs {
  readonly form?: string;
  readonly base?: string;
}
