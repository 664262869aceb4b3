package search

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// explain turns Blue's draft into a plan, giving a reason to each order that the search made up.
func explain(d *Draft, s *rules.State) Plan {
	var now, built front.Front
	now.Reset(s, game.Blue)
	withBuilds := *s
	for _, c := range d.Builds {
		withBuilds.Recyclers.Add(c)
	}
	built.Reset(&withBuilds, game.Blue)

	var plan Plan
	for _, c := range d.Builds {
		plan = append(plan, Order{Kind: Build, From: c, To: c, Count: 1, Reason: whyBuild(&now, &built, c)})
	}
	for _, b := range d.Spawns {
		plan = plan.with(Order{Kind: Spawn, From: b.To, To: b.To, Count: int(b.Count), Reason: whySpawn(&built, b)})
	}
	steps := append([]rules.Batch(nil), d.Steps...)
	sort.SliceStable(steps, func(i, j int) bool { return steps[i].From != steps[i].To && steps[j].From == steps[j].To })
	for _, b := range steps {
		kind := Move
		if b.From == b.To {
			kind = Hold
		}
		plan = plan.with(Order{Kind: kind, From: b.From, To: b.To, Count: int(b.Count), Reason: whyStep(&built, b)})
	}
	return plan
}

func whyBuild(now, built *front.Front, c grid.Cell) Reason {
	switch {
	case len(built.Points) == 0 && len(now.Points) > 0:
		return seal
	case now.Foe.Within(1).Has(c):
		return block
	case now.Foe.Within(2).Has(c):
		return cut
	default:
		return farm
	}
}

func underThreat(f *front.Front, c grid.Cell) bool {
	return f.State.Owned[f.Side].Has(c) && f.State.RobotsBeside(c, f.Side.Other()) > 0
}

func whySpawn(f *front.Front, b rules.Batch) Reason {
	switch {
	case underThreat(f, b.To):
		return defend
	case Reason(b.Note) != unexplained:
		return Reason(b.Note)
	case !f.Foe.Reached().Has(b.To):
		return fill
	default:
		return reinforce
	}
}

func whyStep(f *front.Front, b rules.Batch) Reason {
	s := f.State
	switch {
	case s.Owned[f.Side.Other()].Has(b.To):
		return attack
	case underThreat(f, b.To):
		return defend
	case Reason(b.Note) != unexplained:
		return Reason(b.Note)
	case !s.Owned[f.Side].Has(b.To) && f.Foe.Within(1).Has(b.To):
		return contest
	case !s.Owned[f.Side].Has(b.To):
		return claim
	case b.From != b.To && !f.Forecast.Open(1).Has(b.From):
		return retreat
	case f.Foe.Within(3).Has(b.To):
		return guard
	case b.From == b.To:
		return wait
	case f.Foe.Reached().Has(b.To):
		return advance
	default:
		return fill
	}
}
