package core_test

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
)

type reporter interface {
	Fatal(...any)
	Fatalf(string, ...any)
}

var anyPosition = fixture.Positions(game.MaxWidth, game.MaxHeight)

func neighbours(pos game.Position, at core.XY) (list []core.XY) {
	for _, n := range []core.XY{{at[0] - 1, at[1]}, {at[0] + 1, at[1]}, {at[0], at[1] - 1}, {at[0], at[1] + 1}} {
		if n[0] >= 0 && n[0] < pos.Width && n[1] >= 0 && n[1] < pos.Height {
			list = append(list, n)
		}
	}
	return list
}

// forwardDistance is the plain queue search from one tile, which the backward distances must equal.
func forwardDistance(pos game.Position, grassAt core.Grid, from, to core.XY) int {
	open := func(at core.XY, turn int) bool {
		grass := grassAt[at[1]][at[0]]
		return !pos.At(at[0], at[1]).Recycler && (grass < 0 || turn < grass)
	}
	if !open(from, 0) {
		return -1
	}
	distance := map[core.XY]int{from: 0}
	for queue := []core.XY{from}; len(queue) > 0; queue = queue[1:] {
		if queue[0] == to {
			return distance[to]
		}
		for _, n := range neighbours(pos, queue[0]) {
			if _, seen := distance[n]; !seen && open(n, distance[queue[0]]+1) {
				distance[n] = distance[queue[0]] + 1
				queue = append(queue, n)
			}
		}
	}
	return -1
}

func TestBackwardDistancesEqualForwardSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := anyPosition.Draw(t, "position")
		to := core.XY{rapid.IntRange(0, pos.Width-1).Draw(t, "x"), rapid.IntRange(0, pos.Height-1).Draw(t, "y")}
		a := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest", To: &to})
		for y, row := range a.To.Distance {
			for x, got := range row {
				if want := forwardDistance(pos, a.GrassAt, core.XY{x, y}, to); got != want {
					t.Fatalf("(%d, %d) to %v is %d, want %d\n%s", x, y, to, got, want, core.BoardText(pos))
				}
			}
		}
	})
}

func TestGrassComesWhenForecast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := anyPosition.Draw(t, "position")
		grassAt := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest"}).GrassAt
		for turn := range game.MaxScrap + 2 {
			for i, tile := range pos.Tiles {
				if at := grassAt[i/pos.Width][i%pos.Width]; (tile.Scrap == 0) != (at >= 0 && at <= turn) {
					t.Fatalf("tile %d has %d scrap on turn %d, but is forecast to be grass on turn %d", i, tile.Scrap, turn, at)
				}
			}
			pos = playAlone(t, pos, game.Blue, "WAIT")
		}
	})
}

// playAlone plays one side's commands while the other waits, and fails if any is skipped.
func playAlone(t reporter, pos game.Position, side game.Side, commands string) game.Position {
	lines := [2]string{"WAIT", "WAIT"}
	lines[side] = commands
	turn, err := core.Step(pos, lines[0], lines[1])
	if err != nil || len(turn.Skipped) > 0 || turn.Forfeits[side] != nil {
		t.Fatalf("%s: %v, skipped %v, forfeit %v\n%s", commands, err, turn.Skipped, turn.Forfeits[side], core.BoardText(pos))
	}
	return turn.Next
}

// checkAssignment holds an analysis to everything that it claims about its routes.
func checkAssignment(t reporter, pos game.Position, side game.Side, a core.Analysis) {
	playAlone(t, pos, side, a.Commands)
	walkRoutes(t, pos, side, a.Routes, nil)
	checkHolds(t, pos, side, a)
	checkSecuring(t, pos, a)
	total := 0.0
	for _, term := range a.Terms {
		total += term.Value
	}
	if math.Abs(total-a.Score) > 1e-6 {
		t.Fatalf("the terms add up to %v, not %v", total, a.Score)
	}
}

// checkHolds storms each tile that is said to be kept with every robot beside it, and walks the routes past the blocks.
func checkHolds(t reporter, pos game.Position, side game.Side, a core.Analysis) {
	var builds []game.Command
	for _, hold := range a.Holds {
		if hold.Status == "blocked" {
			builds = append(builds, game.Command{Verb: game.Build, X: hold.X, Y: hold.Y})
		}
	}
	walkRoutes(t, pos, side, a.Routes, builds)
	kept := 0
	for _, hold := range a.Holds {
		if hold.Status == "short" {
			continue
		}
		kept++
		var storm []game.Command
		for _, n := range neighbours(pos, core.XY{hold.X, hold.Y}) {
			if tile := pos.At(n[0], n[1]); tile.Owner == side.Other() && tile.Robots > 0 {
				storm = append(storm, game.Command{Verb: game.Move, Count: tile.Robots, X: n[0], Y: n[1], ToX: hold.X, ToY: hold.Y})
			}
		}
		var lines [2]string
		lines[side], lines[side.Other()] = game.FormatCommands(builds)+";"+a.Commands, game.FormatCommands(storm)
		turn, err := core.Step(pos, lines[0], lines[1])
		if err != nil {
			t.Fatal(err)
		}
		if tile := turn.Next.At(hold.X, hold.Y); tile.Owner != side && (hold.Status == "held" || tile.Scrap > 0) {
			t.Fatalf("%+v falls to %v\n%s", hold, storm, core.BoardText(pos))
		}
	}
	if held := a.Terms[1]; held.Name != "held" || held.Count != kept {
		t.Fatalf("%d tiles are kept, but the score has %+v", kept, held)
	}
}

// walkRoutes plays the routes by the real rules, after the given commands, on the board without the foe's robots.
func walkRoutes(t reporter, pos game.Position, side game.Side, routes []core.Route, first []game.Command) {
	pos = pos.Clone()
	for i := range pos.Tiles {
		if pos.Tiles[i].Owner != side {
			pos.Tiles[i].Robots = 0
		}
	}
	for turn, busy := 1, true; busy; turn++ {
		var commands []game.Command
		if turn == 1 {
			commands = slices.Clone(first)
		}
		present := map[core.XY]int{}
		busy = false
		for _, r := range routes {
			i := turn - r.Start
			busy = busy || i < len(r.Path)
			if i < 0 || i >= len(r.Path) {
				continue
			}
			present[r.Path[i]] += r.Count
			commands = append(commands, commandAt(r, i))
		}
		pos = playAlone(t, pos, side, game.FormatCommands(commands))
		for at, count := range present {
			if tile := pos.At(at[0], at[1]); tile.Owner != side || tile.Robots < count {
				t.Fatalf("on turn %d, %v has %+v, want %d robots", turn, at, *tile, count)
			}
		}
	}
}

// checkSecuring checks that the foe cannot be on any tile of a route until after it has secured its points.
func checkSecuring(t reporter, pos game.Position, a core.Analysis) {
	secured := 0
	for _, r := range a.Routes {
		for _, stop := range r.Stops {
			if r.Path[stop.Turn-r.Start] != (core.XY{stop.X, stop.Y}) {
				t.Fatalf("%+v is not on %+v", stop, r)
			}
			if stop.Late || a.First[stop.Y][stop.X] != 1 {
				continue
			}
			secured++
			for i, at := range r.Path[:stop.Turn-r.Start+1] {
				if foe := a.Foe[at[1]][at[0]]; foe >= 0 && foe <= r.Start+i {
					t.Fatalf("the foe can meet %+v on %v\n%s", r, at, core.BoardText(pos))
				}
			}
		}
	}
	if secured != a.Summary.Secured {
		t.Fatalf("%d stops secure a point, but the summary says %d", secured, a.Summary.Secured)
	}
}

func anySettings(t *rapid.T) core.AnalyzeSettings {
	return core.AnalyzeSettings{
		Search:   core.Search{Work: 30000},
		Side:     rapid.SampledFrom([]game.Side{game.Blue, game.Red}).Draw(t, "side"),
		NoChains: rapid.Bool().Draw(t, "noChains"), NoSpawns: rapid.Bool().Draw(t, "noSpawns"),
		NoLate: rapid.Bool().Draw(t, "noLate"),
	}
}

func TestRoutesCanBeWalkedAndPaidFor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos, settings := anyPosition.Draw(t, "position"), anySettings(t)
		scores := map[string]float64{}
		for _, settings.Solver = range core.Solvers() {
			a := analysisOf(t, pos, settings)
			checkAssignment(t, pos, settings.Side, a)
			if again := analysisOf(t, pos, settings); !reflect.DeepEqual(a, again) {
				t.Fatalf("%s gives two answers", settings.Solver)
			}
			scores[settings.Solver] = a.Score
		}
		for solver, score := range scores {
			if solver != "nearest" && score < scores["greedy"] {
				t.Fatalf("%s is worse than greedy: %v", solver, scores)
			}
		}
	})
}

// The foe here is the real rules, flooding the board: every turn it spawns on all its tiles and steps every way.
func TestFoeFieldIsWhatTheRulesAllow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := fixture.Positions(10, 6).Draw(t, "position")
		foe := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest"}).Foe
		for turn := range 20 {
			var commands []game.Command
			for i := range pos.Tiles {
				tile, at := &pos.Tiles[i], core.XY{i % pos.Width, i / pos.Width}
				distance := foe[at[1]][at[0]]
				present := tile.Owner == game.Red && tile.Robots > 0
				if tile.Scrap > 0 && present != (distance >= 0 && distance <= turn) {
					t.Fatalf("on turn %d, %v has %+v, but the foe's distance is %d", turn, at, *tile, distance)
				}
				if tile.Owner != game.Red {
					tile.Robots = 0
					continue
				}
				tile.Robots = min(tile.Robots, 1) * 4
				commands = append(commands, spreadFrom(pos, at)...)
			}
			pos.Matter[game.Red] = game.MaxMatter
			played, err := core.Step(pos, "WAIT", game.FormatCommands(commands))
			if err != nil {
				t.Fatal(err)
			}
			pos = played.Next
		}
	})
}

func TestSwappingSidesSwapsTheAnalysis(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := anyPosition.Draw(t, "position")
		blue := analysisOf(t, pos, core.AnalyzeSettings{ChainGraph: true})
		red := analysisOf(t, pos.Swapped(), core.AnalyzeSettings{Side: game.Red, ChainGraph: true})
		if !reflect.DeepEqual(blue, red) {
			t.Fatal("red on the swapped board is not blue on the first")
		}
		red = analysisOf(t, pos, core.AnalyzeSettings{Side: game.Red, Solver: "nearest"})
		want := placed(blue.Points)
		for i := range want {
			want[i].Kind = map[string]string{"defence": "attack", "neutral": "neutral", "attack": "defence"}[want[i].Kind]
		}
		if !reflect.DeepEqual([]any{red.Me, red.Foe, placed(red.Points)}, []any{blue.Foe, blue.Me, want}) {
			t.Fatal("red's fields and points are not the reverse of blue's")
		}
	})
}

func TestMirroringTheBoardMirrorsFieldsAndPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pos := anyPosition.Draw(t, "position")
		a := analysisOf(t, pos, core.AnalyzeSettings{Solver: "nearest"})
		b := analysisOf(t, fixture.Mirrored(pos), core.AnalyzeSettings{Solver: "nearest"})
		for _, row := range slices.Concat(b.GrassAt, b.Me, b.Foe, b.First) {
			slices.Reverse(row)
		}
		points := placed(b.Points)
		for i := range points {
			points[i].X = pos.Width - 1 - points[i].X
		}
		slices.SortFunc(points, func(p, q placedPoint) int { return (p.Y-q.Y)*pos.Width + p.X - q.X })
		if !reflect.DeepEqual([]any{a.GrassAt, a.Me, a.Foe, a.First, placed(a.Points)},
			[]any{b.GrassAt, b.Me, b.Foe, b.First, points}) {
			t.Fatal("the mirror image differs")
		}
	})
}

// commandAt brings a route's robots to one tile of its path.
func commandAt(r core.Route, i int) game.Command {
	at := r.Path[i]
	if i == 0 {
		return game.Command{Verb: game.Spawn, Count: r.Count, X: at[0], Y: at[1]}
	}
	from := r.Path[i-1]
	return game.Command{Verb: game.Move, Count: r.Count, X: from[0], Y: from[1], ToX: at[0], ToY: at[1]}
}

// spreadFrom spawns on a tile, and sends a robot to each open neighbour.
func spreadFrom(pos game.Position, at core.XY) []game.Command {
	commands := []game.Command{{Verb: game.Spawn, Count: 1, X: at[0], Y: at[1]}}
	for _, n := range neighbours(pos, at) {
		if next := pos.At(n[0], n[1]); next.Scrap > 0 && !next.Recycler {
			commands = append(commands, game.Command{Verb: game.Move, Count: 1, X: at[0], Y: at[1], ToX: n[0], ToY: n[1]})
		}
	}
	return commands
}
