package assign

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/fixture"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

var allSteps = Steps{Chains: true, Spawns: true, Late: true}

func problemOf(pos game.Position, steps Steps) *Problem {
	var f front.Front
	var p Problem
	f.Reset(rules.Load(pos), game.Blue)
	p.Reset(&f, &f.Forecast, steps, DefaultWeights)
	p.Supply(&f.State.Robots, pos.Matter[game.Blue])
	return &p
}

// enumerate tries every sequence of legs, useful or not, finishing each route before it begins the next.
// It gives up, with false, after so many plans.
func enumerate(pl *Plan, legs []leg, plansLeft *int) (best int, finished bool) {
	if *plansLeft--; *plansLeft < 0 {
		return 0, false
	}
	p := pl.problem
	pl.replay(legs)
	best = pl.Score()
	var starts []leg
	if last := len(pl.Routes) - 1; last >= 0 && pl.tips[last].turn != ended {
		at, turn := pl.Routes[last].end()
		starts = append(starts, leg{route: last, site: at, start: turn})
	}
	for i, stack := range p.Stacks {
		if pl.Idle[i] > 0 {
			starts = append(starts, leg{route: none, stack: i, site: stack.Cell})
		}
	}
	for turn := range p.purse {
		for _, site := range p.Front.State.Land.Cells() {
			if pl.canSpawn(site, turn) {
				starts = append(starts, leg{route: none, site: site, start: turn})
			}
		}
	}
	for _, l := range starts {
		for _, l.point = range p.targets {
			l.arrival = p.Chains.Arrival(l.point, l.site, l.start)
			if l.arrival == reach.Never || l.arrival > p.lastUsefulTurn(l.point) || l.route != none && l.arrival == l.start {
				continue
			}
			score, ok := enumerate(pl, append(legs[:len(legs):len(legs)], l), plansLeft)
			if !ok {
				return 0, false
			}
			best = max(best, score)
		}
	}
	return best, true
}

func tinyRace(d *dice.Dice) game.Position {
	pos, _ := game.NewPosition(5+d.Below(3), 2+d.Below(2))
	for i := range pos.Tiles {
		if d.Chance(88) {
			pos.Tiles[i].Scrap = 8
		}
	}
	for _, side := range []game.Side{game.Blue, game.Blue, game.Red} {
		*pos.At(int(side)*(pos.Width-1), d.Below(pos.Height)) = game.Tile{Scrap: 8, Owner: side, Robots: 1}
	}
	pos.Matter[game.Blue] = d.Below(2) * game.Cost
	return pos
}

func TestExactEqualsPlainEnumeration(t *testing.T) {
	d, compared := dice.Dice(1), 0
	for range 150 {
		p := problemOf(tinyRace(&d), Steps{Chains: d.Chance(75), Spawns: d.Chance(75), Late: d.Chance(50)})
		var pl Plan
		pl.Reset(p)
		plansLeft := 50000
		want, finished := enumerate(&pl, nil, &plansLeft)
		if !finished {
			continue
		}
		compared++
		// The tree is given no warm start, so that it must find the optimum itself.
		s := Solver{}
		s.plan.Reset(p)
		tr := tree{solver: &s, catalogue: catalogue{plan: &s.plan, limit: 1 << 40}}
		tr.fill()
		tr.prepare()
		tr.branch(node{}, tr.firstPrices())
		if got := s.bestPlan().Score(); got != want {
			t.Fatalf("the tree finds %d, and enumeration %d, with %+v on\n%v", got, want, p.Steps, p.Front.State.Position())
		}
	}
	if compared < 75 {
		t.Errorf("only %d boards were small enough to compare", compared)
	}
}

func TestNoSearchBeatsAProvedOptimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := problemOf(fixture.Positions(9, 5).Draw(t, "position"), allSteps)
		var s Solver
		plan, optimal := s.Exact(p, 2000000)
		best := plan.Score()
		if found := s.Anneal(p, 200000, WeightUnit).Score(); optimal && found > best {
			t.Fatalf("annealing finds %d, above the optimum %d", found, best)
		}
	})
}

func TestExactProvesMostNarrowOpenings(t *testing.T) {
	proved, tried := 0, 0
	for seed := int64(1); tried < 20; seed++ {
		if pos := mapgen.Generate(seed, false); pos.Width <= 13 {
			var s Solver
			if _, optimal := s.Exact(problemOf(pos, allSteps), ProofWork); optimal {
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
	if _, optimal := s.Exact(problemOf(mapgen.Generate(1, false), allSteps), 1000); optimal {
		t.Error("1,000 units of work cannot prove a 22 × 11 opening")
	}
}

func TestManualScoresAChainAndRefusesAMissingRobot(t *testing.T) {
	p := problemOf(mapgen.Generate(25, false), Steps{Chains: true})
	var s Solver
	plan, err := s.Manual(p, []Errand{{From: grid.At(4, 3), Points: []grid.Cell{grid.At(6, 4), grid.At(6, 7), grid.At(7, 0)}}})
	if err != nil || plan.Tally[Secured] != 4 {
		t.Errorf("down column 6 and too late for (7, 0): %v, %v", plan.Tally, err)
	}
	if _, err := s.Manual(p, []Errand{{From: grid.At(3, 3)}}); err == nil {
		t.Error("(3, 3) has no robot")
	}
}
