package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// planner makes one sensible turn by rule: holds and blocks, the method's assignment, filling, and spawns.
type planner struct {
	params  *Params
	state   rules.State
	front   front.Front
	problem assign.Problem
	solver  assign.Solver
}

// style is how one plan differs from another.
type style struct {
	// builds come first, and the rest is planned around them.
	builds []grid.Cell
	// work is the assignment solver's; with none it is greedy.
	work int
	// thrifty keeps the matter that no hold or point needs.
	thrifty bool
	// careless holds nothing.
	careless bool
}

func (p *planner) plan(d *Draft, s *rules.State, side game.Side, how style) {
	p.state = *s
	d.reset(s.Matter[side])
	for _, c := range how.builds {
		d.build(c)
		p.state.Recyclers.Add(c)
		p.state.Matter[side] -= game.Cost
	}
	p.front.Reset(&p.state, side)

	holds := &defence{free: s.Robots, forecast: p.front.Forecast}
	if !how.careless {
		holds = holdAll(&p.front)
	}
	for _, c := range holds.blocks {
		d.build(c)
	}
	for _, route := range holds.routes {
		addRoute(d, route, defend)
	}
	filler := newFiller(&p.front, &holds.forecast, &holds.free, d)
	if !p.params.NoEndgame && filler.urgent(p.params) {
		filler.beatTheClock()
	}
	if len(p.front.Points) > 0 {
		p.race(d, holds, how.work)
	} else {
		filler.dashForIslands(&p.solver.Dice)
	}
	filler.sendIdle()
	if len(p.front.Points) == 0 {
		filler.spawnInEmptyRegions(p.params.TilesPerFiller)
	} else if !how.thrifty {
		p.reinforce(d, holds)
	}
}

// addRoute adds the first turn of a route to a draft.
func addRoute(d *Draft, route assign.Route, reason Reason) {
	switch route.Start {
	case 0:
		d.step(route.Path[0], route.Path[min(1, len(route.Path)-1)], route.Count, reason)
	case 1:
		d.spawn(route.Path[0], route.Count, reason)
	}
}

func (p *planner) race(d *Draft, holds *defence, work int) {
	p.problem.Reset(&p.front, &holds.forecast, p.params.Steps, p.params.RaceWeights)
	p.problem.Supply(&holds.free, d.Funds*game.Cost+p.state.Matter[p.front.Side]%game.Cost)
	plan := p.solver.Random(&p.problem, work)
	for i, route := range append(plan.Routes[:len(plan.Routes):len(plan.Routes)], plan.Rest()...) {
		addRoute(d, route, p.errand(plan, i))
		if route.Start == 0 {
			holds.free[route.Path[0]] -= int32(route.Count)
		}
	}
}

// errand names the best thing that a route does.
func (p *planner) errand(plan *assign.Plan, route int) Reason {
	reason := advance
	for i, cover := range plan.Covers {
		switch {
		case cover.First.Route == route && p.front.Points[i].Lead > 0:
			return secure
		case cover.First.Route == route:
			reason = contest
		case cover.Support.Route == route && reason == advance:
			reason = support
		}
	}
	return reason
}

// reinforce spends what is left on robots, spread over my tiles nearest the foe.
func (p *planner) reinforce(d *Draft, holds *defence) {
	f := &p.front
	mine := p.state.Owned[f.Side].And(*holds.forecast.Open(2))
	for turn := 1; turn <= f.Foe.Farthest() && d.Funds > 0; turn++ {
		if !mine.Meets(f.Foe.Within(turn)) {
			continue
		}
		sites := mine.And(*f.Foe.Within(turn + 1)).Cells()
		for batch := 1 + d.Funds/len(sites); d.Funds > 0; {
			d.spawn(sites[p.solver.Dice.Below(len(sites))], min(batch, d.Funds), reinforce)
		}
	}
}
