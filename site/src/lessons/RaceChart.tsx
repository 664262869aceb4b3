import type { Analysis } from "../engine/analysis.ts";
import type { LessonMessages } from "../text/lessons.en.ts";
import type { Solver } from "../view/assignment.ts";
import { cssPalette } from "./palette.ts";

/** Each solver has a dash as well as a colour, so that the lines can be told apart in grey. */
const pens = {
  nearest: null,
  greedy: { stroke: cssPalette.faint, "stroke-dasharray": "1 3" },
  random: { stroke: cssPalette.blue.solid },
  climb: { stroke: cssPalette.spawn, "stroke-dasharray": "7 3" },
  anneal: { stroke: cssPalette.red.solid, "stroke-dasharray": "3 3" },
  beam: { stroke: cssPalette.late, "stroke-dasharray": "9 3 2 3" },
  exact: { stroke: cssPalette.tie.solid, "stroke-dasharray": "14 3" },
};

export interface Run {
  readonly solver: Solver;
  readonly analysis: Analysis;
  /** Each assignment that beat all before it. */
  readonly improvements: readonly Analysis[];
}

export const SolverLine = ({ solver }: { solver: Solver }) => (
  <svg class="pen" viewBox="0 -4 26 8" aria-hidden="true">
    <path d="M0 0h26" stroke-width="2.5" {...pens[solver]} />
  </svg>
);

const fontSize = 11;
/** A still cannot measure its text, so a digit gets the room that it takes in the widest common fonts. */
const digitWidth = 0.64 * fontSize;

/** A few round numbers from low to high, written to the same places. */
function ticksOf(low: number, high: number): string[] {
  const gap = [0.01, 0.1, 1, 10, 100, 1000]
    .flatMap((ten) => [ten, 2 * ten, 5 * ten])
    .find((g) => (high - low) / g <= 5);
  if (!gap) return [];
  const [from, places] = [Math.ceil(low / gap), gap < 0.1 ? 2 : gap < 1 ? 1 : 0];
  return Array.from({ length: Math.floor(high / gap) - from + 1 }, (_, i) => ((from + i) * gap).toFixed(places));
}

interface Props {
  runs: readonly Run[];
  budget: number;
  /** The score to beat, and whether it is proved that none can. */
  best: Pick<Analysis, "score" | "optimal">;
  chosen: Solver;
  /** The assignment that is on the board. */
  shown: Analysis;
  say: LessonMessages;
}

/** Best score so far against work. It is SVG, like the board, so that it can be a still. */
export function RaceChart({ runs, budget, best, chosen, shown, say }: Props) {
  // "nearest" is so far below the rest that it would flatten them.
  const drawn = runs.filter(({ solver }) => pens[solver]);
  const improvements = drawn.flatMap((run) => run.improvements);
  const least = Math.min(...improvements.map(({ score }) => score), best.score - 0.2);
  const [low, high] = [least - (best.score - least) * 0.08, best.score + (best.score - least) * 0.04];
  const ticks = ticksOf(low, high);
  const left = 6 + digitWidth * Math.max(3, ...ticks.map((tick) => tick.length));
  const plot = { left, right: 346, top: 24, bottom: 186 };
  const works = [budget, ...improvements.map(({ work }) => work)].map((work) => Math.max(work, 1));
  const [first, last] = [Math.floor(Math.log10(Math.min(...works) * 0.9)), Math.log10(Math.max(...works))];
  const x = (work: number) =>
    plot.left + ((Math.log10(Math.max(work, 1)) - first) / (last - first)) * (plot.right - plot.left);
  const y = (score: number) => plot.bottom - ((score - low) / (high - low)) * (plot.bottom - plot.top);
  const decades = Array.from({ length: Math.floor(last) - first + 1 }, (_, i) => 10 ** (first + i)).filter(
    (w) => w >= 1,
  );

  const line = ({ solver, improvements }: Run) => {
    const corners = improvements.map(({ work, score }, i) =>
      i ? `H${x(work)}V${y(score)}` : `M${x(work)} ${y(score)}`,
    );
    const width = solver === chosen ? 3 : 1.5;
    return (
      <path
        key={solver}
        data-solver={solver}
        d={`${corners.join("")}H${plot.right}`}
        stroke-width={width}
        {...pens[solver]}
      />
    );
  };
  return (
    <svg
      class="chart"
      viewBox="0 0 366 222"
      role="img"
      aria-label={say.search.chart}
      font-size={fontSize}
      fill={cssPalette.faint}
    >
      {ticks.map((score) => (
        <g key={score} transform={`translate(0 ${y(Number(score))})`}>
          <path d={`M${plot.left} 0H${plot.right}`} stroke={cssPalette.tile} />
          <text x={plot.left - 5} y="4" text-anchor="end">
            {score}
          </text>
        </g>
      ))}
      {decades.map((work) => (
        <g key={work} transform={`translate(${x(work)} 0)`}>
          <path d={`M0 ${plot.top}V${plot.bottom + 4}`} stroke={cssPalette.tile} />
          <text y={plot.bottom + 16} text-anchor="middle">
            {say.search.short(work)}
          </text>
        </g>
      ))}
      <text y="12">{say.search.score}</text>
      <text x={(plot.left + plot.right) / 2} y="218" text-anchor="middle">
        {say.search.work}
      </text>
      <path d={`M${plot.left} ${y(best.score)}H${plot.right}`} stroke={cssPalette.ink} stroke-width="0.8" />
      <text x={plot.right} y={y(best.score) - 8} text-anchor="end" fill={cssPalette.ink}>
        {best.optimal ? say.search.optimum : say.search.bestFound}
      </text>
      <g fill="none" stroke-linejoin="round">
        {drawn.toSorted((a, b) => Number(a.solver === chosen) - Number(b.solver === chosen)).map(line)}
      </g>
      {pens[chosen] && (
        <circle
          cx={x(shown.work)}
          cy={y(shown.score)}
          r="4.5"
          fill={pens[chosen].stroke}
          stroke={cssPalette.paper}
          stroke-width="1.5"
        />
      )}
    </svg>
  );
}
