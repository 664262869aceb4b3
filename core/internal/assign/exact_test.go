package assign

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/rules"
)

var allSteps = Steps{Chains: true, Spawns: true, Late: true}

func problemOf(pos game.Position, steps Steps) *Problem {
	var f front.Front
	var p Problem
	f.Reset(rules.Load(pos), game.Blue)
	p.Reset(&f, &f.Forecast, steps, DefaultWeights)
	p.Supply(&f.State.Robots, pos.Matter[game.Blue])
	p.AddHolds()
	return &p
}

func TestNoSearchBeatsAProvedOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := problemOf(fixture.Positions(9, 5).Draw(t, "position"), allSteps)
		var s Solver
		plan, limit := s.Exact(p, 2000000)
		best := plan.Score()
		if found := s.Anneal(p, 200000, WeightUnit).Score(); limit == Proved && found > best {
			t.Fatalf("annealing finds %d, above the optimum %d", found, best)
		}
	})
}

func TestExactProvesMostNarrowOpenings(t *testing.T) {
	proved, tried := 0, 0
	for seed := int64(1); tried < 20; seed++ {
		if pos := mapgen.Generate(seed, false); pos.Width <= 13 {
			var s Solver
			if _, limit := s.Solve(problemOf(pos, allSteps), ProofWork, (*Solver).Exact); limit == Proved {
				proved++
			}
			tried++
		}
	}
	if t.Logf("%d of %d proved", proved, tried); proved*2 <= tried {
		t.Error("most should be")
	}
}

func TestExactSaysWhenItRunsOutOfWork(t *testing.T) {
	var s Solver
	if _, limit := s.Exact(problemOf(mapgen.Generate(1, false), allSteps), 1000); limit != OutOfWork {
		t.Error("1,000 units of work cannot prove a 22 × 11 opening")
	}
}
