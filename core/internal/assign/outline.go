package assign

import (
	"sort"

	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Hold is what a plan does about a tile that Threat robots of the foe can enter this turn.
type Hold struct {
	Cell                       grid.Cell
	Threat                     int
	Staying, Arriving, Spawned int
	Held, Blocked              bool
}

// Missing is how many robots the hold is short of, a block aside.
func (h *Hold) Missing() int { return h.Threat - h.Staying - h.Arriving - h.Spawned }

// Outline is a plan spelled out. To pin its missions gives the same outline again.
type Outline struct {
	// Missions has the pinned ones first.
	Missions []Mission
	// Covers is indexed like the front's points, and its visits name missions.
	Covers []Cover
	Tally  Tally
	// Holds has those with most land behind them first.
	Holds  []Hold
	Misses []Miss
}

// Outline spells out the plan. Unless it is bare, idle robots on a tile that is not held stay there, to make it
// dearer, and the others rest.
func (pl *Plan) Outline() (o Outline) {
	p, idle := pl.problem, make([]int, len(pl.Idle))
	if !pl.bare {
		copy(idle, pl.Idle)
	}
	o.Missions = append(append(o.Missions, p.pins...), pl.races()...)
	guarding := o.guard(pl, idle)
	forecast := pl.forecastWithBlocks()
	for i := range p.pins {
		if m := &o.Missions[i]; m.Kind == Resting && m.Route.Count > 0 {
			alone := make([]int, len(idle))
			alone[p.stackOn[m.From]] = m.Route.Count
			m.Route = append(p.rest(alone, forecast), m.Route)[0]
		}
	}
	for _, r := range p.rest(idle, forecast) {
		o.Missions = append(o.Missions, missionOf(Resting, r))
	}
	o.Missions = append(o.Missions, guarding...)
	o.Covers, o.Tally = p.credit(o.Missions, pl.Tally)
	for i := range p.pins {
		o.addMisses(p, i)
	}
	return o
}

func missionOf(kind Kind, r Route) Mission {
	return Mission{From: r.Path[0], Start: r.Start, Kind: kind, Count: r.Count, Route: r}
}

// races returns the routes that the solver made, each with the ends of its legs.
func (pl *Plan) races() (missions []Mission) {
	p, first := pl.problem, 0
	if p.base != nil {
		first = len(p.base.Routes)
	}
	for _, l := range pl.legs {
		if l.route == none {
			l.route = first + len(missions)
			missions = append(missions, missionOf(Racing, pl.Routes[l.route]))
		}
		m := &missions[l.route-first]
		m.stops = append(m.stops, stop{len(m.Points), l.arrival})
		m.Points = append(m.Points, p.Front.Points[l.point].Cell)
		m.Only = pl.direct && p.Steps.Chains && p.passesPoints(&m.Route)
	}
	return missions
}

// passesPoints reports whether a route could earn anything before its end.
func (p *Problem) passesPoints(r *Route) bool {
	for step, c := range r.Path[:len(r.Path)-1] {
		if p.NoTarget(c) == "" && r.Start+step <= p.lastUsefulTurn(p.Front.PointAt(c)) {
			return true
		}
	}
	return false
}

func (pl *Plan) forecastWithBlocks() *reach.Forecast {
	if pl.blocks == 0 {
		return pl.problem.forecast
	}
	built, forecast := *pl.problem.Front.State, new(reach.Forecast)
	built.Recyclers.Join(&pl.blocked)
	forecast.Reset(&built)
	return forecast
}

// guard fills in Holds, and returns the missions of the solver's guards. It takes those that stay out of idle.
func (o *Outline) guard(pl *Plan, idle []int) (missions []Mission) {
	p, f := pl.problem, pl.problem.Front
	guards := make([]guard, len(p.holds))
	for _, g := range pl.guards {
		guards[g.hold] = g
	}
	for i, g := range guards {
		h := p.holds[i]
		if p.stackCells.Has(h.cell) && !pl.held.Has(h.cell) && !pl.closed(h.cell, 1) {
			g.from[0] = min(idle[h.stacks[0]], h.threat-1)
			idle[h.stacks[0]] -= g.from[0]
		}
		for _, r := range p.routesOf(&h, g) {
			m := missionOf(Holding, r)
			m.Points = r.Path[1:]
			missions = append(missions, m)
			h.take(&r)
		}
		if g.block {
			missions = append(missions, Mission{From: h.cell, Kind: Blocking})
		}
		h.pinned.Held, h.pinned.Blocked = pl.held.Has(h.cell), pl.blocked.Has(h.cell)
		o.Holds = append(o.Holds, h.pinned)
	}
	sort.Slice(o.Holds, func(i, j int) bool {
		a, b := &f.Points[f.PointAt(o.Holds[i].Cell)], &f.Points[f.PointAt(o.Holds[j].Cell)]
		return a.Land > b.Land || a.Land == b.Land && a.Cell < b.Cell
	})
	return missions
}

func (p *Problem) routesOf(h *hold, g guard) (routes []Route) {
	for i, stack := range h.stacks {
		switch from, count := p.Stacks[stack].Cell, g.from[i]; {
		case count == 0:
		case from == h.cell:
			routes = append(routes, Route{Path: []grid.Cell{from}, Count: count})
		default:
			routes = append(routes, Route{Path: []grid.Cell{from, h.cell}, Count: count})
		}
	}
	if g.spawned > 0 {
		routes = append(routes, Route{Start: 1, Path: []grid.Cell{h.cell}, Count: g.spawned})
	}
	return routes
}

// credit shares out the points: first to the missions that name them, and then to those that pass by. So who gets
// which does not depend on the order in which a solver chose the legs. Holds and matter are counted as in spent.
func (p *Problem) credit(missions []Mission, spent Tally) ([]Cover, Tally) {
	pl := Plan{problem: p, Tally: Tally{Held: spent[Held], Matter: spent[Matter]}}
	pl.clearCovers()
	for i := range missions {
		pl.Routes = append(pl.Routes, missions[i].Route)
	}
	claim := func(route int, c grid.Cell, turn int) {
		// A point has two credits.
		for n := min(pl.Routes[route].Count, 2); n > 0 && p.Front.PointAt(c) >= 0; n-- {
			pl.claim(route, p.Front.PointAt(c), turn)
		}
	}
	for i, m := range missions {
		for _, s := range m.stops {
			claim(i, m.Points[s.index], s.turn)
		}
	}
	for i, m := range missions {
		for step, c := range m.Route.Path {
			if turn := m.Start + step; m.Kind == Racing && p.Steps.Chains && !m.Only && !m.stopsOn(turn) {
				claim(i, c, turn)
			}
		}
	}
	return pl.Covers, pl.Tally
}

func (m *Mission) stopsOn(turn int) bool {
	for _, s := range m.stops {
		if s.turn == turn {
			return true
		}
	}
	return false
}

func (o *Outline) addMisses(p *Problem, mission int) {
	m := &o.Missions[mission]
	misses, from := append([]Miss(nil), m.misses...), m.From
	for _, s := range m.stops {
		to := m.Points[s.index]
		point, visit := p.Front.PointAt(to), Visit{Route: mission, Turn: s.turn}
		cover, miss := o.Covers[point], Miss{Point: s.index, Reason: AlreadyCovered, From: from, Arrival: s.turn}
		if miss.Supports = cover.Support == visit; cover.First.Route == none {
			miss.Reason = TooLate
		}
		if cover.First.Route == none || cover.First != visit && !miss.Supports {
			misses = append(misses, miss)
		}
		from = to
	}
	sort.SliceStable(misses, func(i, j int) bool { return misses[i].Point < misses[j].Point })
	for _, miss := range misses {
		miss.Mission = mission
		o.Misses = append(o.Misses, miss)
	}
}
