package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type analyzeCommand struct {
	source
	Side       string `enum:"blue,red" default:"blue" help:"Whose view to take: ${enum}."`
	DistanceTo string `type:"numbers" placeholder:"X,Y" help:"Also give every tile's distance to this one."`
	JSON       bool   `name:"json" help:"Print JSON."`

	NoChains bool `group:"Steps of the method" help:"Give each robot one point at most."`
	NoSpawns bool `group:"Steps of the method" help:"Use only the robots on the board."`
	NoLate   bool `group:"Steps of the method" help:"Give no credit for arriving one turn late."`

	Assign string `group:"By hand" placeholder:"ROUTES" help:"Your own routes, such as \"4,3 7,3 7,2; spawn 5,3 7,3\": each robot's tile, then its points. With --solver they are pinned, and it does the rest."`
	Order  string `group:"By hand" placeholder:"POINTS" help:"The points that the nearest solver serves first, such as \"7,0 7,1\"."`
	Served *int   `group:"By hand" placeholder:"N" help:"Stop the nearest solver after so many points."`

	Solver      string  `group:"Search" placeholder:"NAME" help:"One of ${solvers}. The default is random: greedy in many noisy orders."`
	Work        int     `group:"Search" placeholder:"N" help:"How many candidates the search may look at."`
	Seed        int64   `group:"Search" type:"seed" placeholder:"N" help:"Varies the search's random choices."`
	Noise       int     `group:"Search" placeholder:"TURNS" help:"The most by which random, climb and anneal shake a choice."`
	Temperature float64 `group:"Search" placeholder:"SCORE" help:"The loss that anneal at first accepts half of the time."`
	BeamWidth   int     `group:"Search" placeholder:"N" help:"How many partial assignments beam keeps."`
}

func (a analyzeCommand) Run(c console) error {
	settings := core.AnalyzeSettings{
		Side: sideNamed(a.Side), Solver: a.Solver, ChainGraph: a.JSON,
		NoChains: a.NoChains, NoSpawns: a.NoSpawns, NoLate: a.NoLate,
		Assign: a.Assign, Order: a.Order, Served: a.Served, WithRival: a.Assign != "" || a.Order != "" || a.Served != nil,
		Search: core.Search{Work: a.Work, Seed: a.Seed, Noise: a.Noise, Temperature: a.Temperature, Width: a.BeamWidth},
	}
	if a.DistanceTo != "" {
		xText, yText := splitPair(a.DistanceTo)
		x, xErr := strconv.Atoi(xText)
		y, yErr := strconv.Atoi(yText)
		if xErr != nil || yErr != nil {
			return fmt.Errorf("--distance-to takes a tile as X,Y, not %q", a.DistanceTo)
		}
		settings.To = &core.XY{x, y}
	}
	pos, _, err := a.load(c)
	if err != nil {
		return err
	}
	analysis, err := core.Analyze(pos, settings)
	if err != nil {
		return err
	}
	if err := refuseImpossible(settings.Side, analysis); err != nil {
		return err
	}
	a.warnOfIdleFlags(c, analysis)
	switch analysis.Limit {
	case "memory":
		c.warn("exact reached its limit of 64 MB of routes: this is the best that it found, " +
			"and a better one may exist; switching a step off leaves fewer")
	case "work":
		c.warn("exact ran out of work after %d candidates: this is the best that it found, "+
			"and a better one may exist; --work N allows more", analysis.Work)
	}
	if a.JSON {
		return c.printJSON(analysisReport{Version: version(), Side: a.Side, Steps: a.steps(analysis), Analysis: analysis})
	}
	return c.print(describeAnalysis(pos, settings.Side, analysis, a.Served))
}

// analysisReport says what an analysis is for, since the page and the command default differently.
type analysisReport struct {
	Version string `json:"version"`
	Side    string `json:"side"`
	Steps   steps  `json:"steps"`
	core.Analysis
}

type steps struct {
	Chains bool `json:"chains"`
	Spawns bool `json:"spawns"`
	Late   bool `json:"late"`
}

// steps returns those that the solver used, or that pinned routes could.
func (a analyzeCommand) steps(analysis core.Analysis) steps {
	if analysis.Solver == "nearest" && len(analysis.Pins) == 0 {
		return steps{}
	}
	return steps{Chains: !a.NoChains, Spawns: !a.NoSpawns, Late: !a.NoLate}
}

// warnOfIdleFlags keeps a comparison of two settings from silently comparing a run with itself.
func (a analyzeCommand) warnOfIdleFlags(c console, analysis core.Analysis) {
	// A plan by hand has no solver, so the flags tune its rival.
	solver := analysis.Solver
	if analysis.Rival != nil {
		solver = analysis.Rival.Solver
	}
	for _, flag := range []struct {
		name    string
		given   bool
		solvers []string
	}{
		{"work", a.Work != 0, []string{"random", "climb", "anneal", "beam", "exact"}},
		{"seed", a.Seed != 0, []string{"random", "climb", "anneal", "exact"}},
		{"noise", a.Noise != 0, []string{"random", "climb", "anneal", "exact"}},
		{"temperature", a.Temperature != 0, []string{"anneal"}},
		{"beam-width", a.BeamWidth != 0, []string{"beam"}},
		{"order", a.Order != "", []string{"nearest"}},
		{"served", a.Served != nil, []string{"nearest"}},
	} {
		if flag.given && !slices.Contains(flag.solvers, solver) {
			c.warn("--%s does nothing with the %s solver; it is for --solver %s",
				flag.name, solver, strings.Join(flag.solvers, ", "))
		}
	}
}

// splitPair takes "7,0" and "(7, 0)" alike.
func splitPair(text string) (first, second string) {
	first, second, _ = strings.Cut(strings.Trim(text, "() "), ",")
	return strings.TrimSpace(first), strings.TrimSpace(second)
}

var pointBrackets = map[string]string{"defence": "[]", "neutral": "()", "attack": "<>"}

func describeAnalysis(pos game.Position, side game.Side, a core.Analysis, served *int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Turn %d, from %v's view. Matter: %d against %d.\n\n",
		pos.Turn, side, pos.Matter[side], pos.Matter[side.Other()])
	drawGrid(&text, markedBoard(pos, a.Points))
	text.WriteString("\nA tile is its scrap, b or r if owned, then its robots or * for a recycler.\n")
	s := a.Summary
	fmt.Fprintf(&text, "Collision points: %d [defence], %d (neutral), %d <attack>.\n", s.Defence, s.Neutral, s.Attack)
	fmt.Fprintf(&text, "First to arrive: %v on %d tiles, %v on %d, both at once on %d.\n",
		side, s.FirstMe, side.Other(), s.FirstFoe, s.FirstBoth)
	fmt.Fprintf(&text, "Secured: %d of the %d defence points that are not yet %v's.\n", s.Secured, s.ToSecure, side)
	if to := a.To; to != nil {
		fmt.Fprintf(&text, "\nTurns to reach (%d, %d):\n", to.X, to.Y)
		drawGrid(&text, distanceCells(to.Distance))
	}
	if len(a.Routes) > 0 {
		text.WriteString("\nRoutes:\n")
	}
	for _, route := range a.Routes {
		fmt.Fprintf(&text, "  %-4s  %s", route.Role, describeRoute(route))
		if route.Pinned && a.Solver != "manual" {
			text.WriteString(", pinned")
		}
		text.WriteString("\n")
	}
	if blocks := describeBlocks(a.Holds); blocks != "" {
		fmt.Fprintf(&text, "\nBlocks, which are scored but not among the commands: %s\n", blocks)
	}
	if a.Rival != nil {
		text.WriteString(describeQueue(a, served) + describeMisses(side, a))
	}
	text.WriteString(describeScore(a))
	fmt.Fprintf(&text, "\nAssignment: %s\nCommands: %s\n", a.Assign, a.Commands)
	return text.String()
}

func describeScore(a core.Analysis) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\nScore: %.2f, %s", a.Score, author(a))
	if a.Optimal {
		text.WriteString(", which proved that none is higher")
	} else if a.Limit != "" {
		fmt.Fprintf(&text, ", which ran out of %s before it could prove this the best", a.Limit)
	}
	text.WriteString("\n")
	if a.Rival != nil {
		return text.String() + besideRival(a)
	}
	for _, term := range a.Terms {
		if term.Count != 0 {
			fmt.Fprintf(&text, "  %-10s %4d × %6.4g = %7.2f\n", term.Name, term.Count, term.Weight, term.Value)
		}
	}
	return text.String()
}

func describeBlocks(holds []core.Hold) string {
	var tiles []string
	for _, hold := range holds {
		if hold.Status == "blocked" {
			tiles = append(tiles, fmt.Sprintf("(%d, %d)", hold.X, hold.Y))
		}
	}
	return strings.Join(tiles, ", ")
}

// markedBoard returns board text's words, each between its point's brackets or between spaces.
func markedBoard(pos game.Position, points []core.Point) [][]string {
	lines := strings.Split(strings.TrimSpace(core.BoardText(pos)), "\n")
	cells := make([][]string, pos.Height)
	for y, line := range lines[len(lines)-pos.Height:] {
		for word := range strings.FieldsSeq(line) {
			cells[y] = append(cells[y], " "+word+" ")
		}
	}
	for _, p := range points {
		brackets := pointBrackets[p.Kind]
		cells[p.Y][p.X] = brackets[:1] + strings.TrimSpace(cells[p.Y][p.X]) + brackets[1:]
	}
	return cells
}

func distanceCells(distances core.Grid) [][]string {
	cells := make([][]string, len(distances))
	for y, row := range distances {
		for _, distance := range row {
			cell := " - "
			if distance >= 0 {
				cell = fmt.Sprintf(" %d ", distance)
			}
			cells[y] = append(cells[y], cell)
		}
	}
	return cells
}

// drawGrid puts coordinates on the edges.
func drawGrid(text *strings.Builder, cells [][]string) {
	header, widths := make([]string, len(cells[0])), make([]int, len(cells[0]))
	for x := range header {
		header[x] = fmt.Sprintf(" %d ", x)
		widths[x] = len(header[x])
		for _, row := range cells {
			widths[x] = max(widths[x], len(row[x]))
		}
	}
	drawRow := func(line string, row []string) {
		for x, cell := range row {
			line += fmt.Sprintf("%-*s", widths[x], cell)
		}
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	drawRow("    ", header)
	for y, row := range cells {
		drawRow(fmt.Sprintf("%2d |", y), row)
	}
}

func describeRoute(route core.Route) string {
	from, to := route.Path[0], route.Path[len(route.Path)-1]
	text := fmt.Sprintf("%d from (%d, %d)", route.Count, from[0], from[1])
	if route.Start > 0 {
		text = fmt.Sprintf("%d spawned at (%d, %d) on turn %d", route.Count, from[0], from[1], route.Start)
	}
	for _, stop := range route.Stops {
		if stop.Turn > route.Start {
			text += fmt.Sprintf(" → (%d, %d) on turn %d", stop.X, stop.Y, stop.Turn)
		}
	}
	if len(route.Stops) == 0 && to != from {
		text += fmt.Sprintf(" → (%d, %d) on turn %d", to[0], to[1], route.Start+len(route.Path)-1)
	}
	return text
}
