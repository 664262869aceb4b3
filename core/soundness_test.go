package core_test

import (
	"flag"
	"os"
	"runtime"
	"runtime/metrics"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
)

var soundGames = flag.Int("sound.games", 2, "how many games TestSoundOnGamePositions plays")

// A set of steps that are off is a sum of these.
const noChains, noSpawns, noLate, sets = 1, 2, 4, 8

// rivalsOf lists the analyses that one may not score less than.
func rivalsOf(results map[string][sets]core.Analysis, solver string, off int) []core.Analysis {
	rivals := []core.Analysis{results["nearest"][off]}
	for more := range sets {
		for name, bySteps := range results {
			if name == solver || results[solver][off].Optimal {
				rivals = append(rivals, bySteps[off|more])
			}
		}
	}
	return rivals
}

// checkSoundness runs every solver with every set of steps, and reports whether the whole method has a proof.
func checkSoundness(t reporter, pos game.Position, base core.AnalyzeSettings) (proved bool) {
	results := map[string][sets]core.Analysis{}
	for _, base.Solver = range core.Solvers() {
		var bySteps [sets]core.Analysis
		for off := range sets {
			settings := base
			settings.NoChains, settings.NoSpawns, settings.NoLate = off&noChains != 0, off&noSpawns != 0, off&noLate != 0
			if base.Solver == "exact" {
				settings.Search.Work *= 30
			}
			bySteps[off] = analysisOf(t, pos, settings)
		}
		checkAssignment(t, pos, base.Side, bySteps[0])
		results[base.Solver] = bySteps
	}
	for solver, bySteps := range results {
		for off, a := range bySteps {
			for _, rival := range rivalsOf(results, solver, off) {
				if rival.Score > a.Score {
					t.Fatalf("%s with steps %03b off scores %v (optimal: %v), but %s with no more steps %v\n%+v\n%s",
						solver, off, a.Score, a.Optimal, rival.Solver, rival.Score, base, core.BoardText(pos))
				}
			}
		}
	}
	return results["exact"][0].Optimal
}

func TestSoundOnGamePositions(t *testing.T) {
	bot, err := core.NewBot(core.BotSettings{Effort: 1})
	if err != nil {
		t.Fatal(err)
	}
	positions := midGames(t)
	for seed := range int64(*soundGames) {
		for pos := core.Map(seed+1, core.Standard); pos.Turn <= 20; {
			blue, _ := bot.Play(pos, game.Blue)
			red, _ := bot.Play(pos, game.Red)
			turn, err := core.Step(pos, blue.Commands, red.Commands)
			if err != nil {
				t.Fatal(err)
			}
			positions, pos = append(positions, pos), turn.Next
		}
	}
	proved := 0
	for i, pos := range positions {
		if checkSoundness(t, pos, core.AnalyzeSettings{Side: game.Side(i % 2), Search: core.Search{Work: 30000}}) {
			proved++
		}
	}
	if t.Logf("%d of %d proved", proved, len(positions)); 3*proved < len(positions) {
		t.Error("too few to test the proofs")
	}
}

func TestSoundOnRandomPositions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings(t)
		settings.Search = core.Search{
			Work: rapid.SampledFrom([]int{10000, 1, 500}).Draw(t, "work"), Seed: rapid.Int64().Draw(t, "seed"),
		}
		settings.Weights = rapid.SampledFrom([]map[string]float64{
			nil, {"matter": -2}, {"held": 30, "matter": 0}, {"late": 20, "secured": 0}, {"held": 0.1, "attacked": 9},
		}).Draw(t, "weights")
		checkSoundness(t, fixture.Positions(12, 7).Draw(t, "position"), settings)
	})
}

func faultOf(t *testing.T, name string) game.Position {
	t.Helper()
	text, err := os.ReadFile(fixture.Path("faults/" + name))
	if err != nil {
		t.Fatal(err)
	}
	return positionOf(t, string(text))
}

func TestAProofWeighsHoldsAgainstRaces(t *testing.T) {
	for name, want := range map[string]float64{
		"exact-optimal-below-nearest.txt": 15.22, "exact-below-no-spawns-real-game.txt": 96.56,
	} {
		pos := faultOf(t, name)
		a := analysisOf(t, pos, core.AnalyzeSettings{Side: game.Red, Solver: "exact"})
		if checkAssignment(t, pos, game.Red, a); a.Score != want || !a.Optimal {
			t.Errorf("%s scores %v (optimal: %v), want %v", name, a.Score, a.Optimal, want)
		}
		checkSoundness(t, pos, core.AnalyzeSettings{Side: game.Red, Search: core.Search{Work: 30000}})
	}
}

func TestARouteByHandMayTakeARobotThatCouldHold(t *testing.T) {
	pos := positionOf(t, "matter 0 0\n8 8b1 8r1")
	held := analysisOf(t, pos, core.AnalyzeSettings{Assign: "1,0"})
	sent := analysisOf(t, pos, core.AnalyzeSettings{Assign: "1,0 0,0"})
	if held.Holds[0].Status != "held" || sent.Holds[0].Status != "short" || sent.Summary.Secured != 1 {
		t.Errorf("left alone: %+v; sent: %+v, securing %d", held.Holds, sent.Holds, sent.Summary.Secured)
	}
}

// peakHeap returns the most bytes that the heap held, garbage included, while run ran.
func peakHeap(run func()) (peak uint64) {
	runtime.GC()
	done := make(chan struct{})
	go func() {
		defer close(done)
		run()
	}()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for {
		metrics.Read(heap)
		peak = max(peak, heap[0].Value.Uint64())
		select {
		case <-done:
			return peak
		case <-time.After(5 * time.Millisecond):
		}
	}
}

// The beam is full, and exact has its fill of routes, long before the most work that can be asked for.
func TestTheLargestSearchesStayWithinMemory(t *testing.T) {
	// With the foe in the corner behind it, a robot can chain the whole board in any order.
	open := strings.Repeat(" 99", game.MaxWidth-2) + "\n"
	chase := positionOf(t, "matter 999 0\n99r1 99"+open+"99 99b9"+open+strings.Repeat("99 99"+open, game.MaxHeight-2))
	for _, c := range []struct {
		pos      game.Position
		settings core.AnalyzeSettings
		limit    string
	}{
		{faultOf(t, "heavy-rows.txt"),
			core.AnalyzeSettings{Solver: "beam", Search: core.Search{Width: 10000, Work: 200_000_000}}, ""},
		{chase, core.AnalyzeSettings{Solver: "exact"}, "memory"},
	} {
		var a core.Analysis
		var err error
		peak := peakHeap(func() { a, err = core.Analyze(c.pos, c.settings) })
		if err != nil || peak > 200<<20 || a.Limit != c.limit || a.Optimal {
			t.Errorf("%s takes %d MB, and stops at limit %q: %v", a.Solver, peak>>20, a.Limit, err)
		}
	}
}
