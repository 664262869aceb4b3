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
	Blocked                    bool
}

// Missing is how many robots the hold is short of, a block aside.
func (h *Hold) Missing() int { return h.Threat - h.Staying - h.Arriving - h.Spawned }

// Defence is what a plan does with the robots that are in no race.
type Defence struct {
	// Holds has those with most land behind them first.
	Holds []Hold
	// Holding is the routes of their robots. Resting is as Plan.Rest for the others, round the blocks.
	Holding, Resting []Route
}

// Defence spells out the plan's guards. Idle robots on a tile that is not held stay there, to make it dearer.
func (pl *Plan) Defence() (d Defence) {
	p, idle := pl.problem, append([]int(nil), pl.Idle...)
	guards := make([]guard, len(p.holds))
	for _, g := range pl.guards {
		guards[g.hold] = g
	}
	d.Holds = make([]Hold, 0, len(guards))
	for i, g := range guards {
		h := &p.holds[i]
		if p.stackCells.Has(h.cell) && !pl.held.Has(h.cell) && !pl.closed(h.cell, 1) {
			g.from[0] = min(idle[h.stacks[0]], h.threat-1)
			idle[h.stacks[0]] -= g.from[0]
		}
		d.add(p, h, g)
	}
	f := p.Front
	sort.Slice(d.Holds, func(i, j int) bool {
		a, b := &f.Points[f.PointAt(d.Holds[i].Cell)], &f.Points[f.PointAt(d.Holds[j].Cell)]
		return a.Land > b.Land || a.Land == b.Land && a.Cell < b.Cell
	})
	forecast := p.forecast
	if pl.blocks > 0 {
		built := *f.State
		built.Recyclers.Join(&pl.blocked)
		forecast = new(reach.Forecast)
		forecast.Reset(&built)
	}
	d.Resting = p.rest(idle, forecast)
	return d
}

func (d *Defence) add(p *Problem, h *hold, g guard) {
	described := Hold{Cell: h.cell, Threat: h.threat, Spawned: g.spawned, Blocked: g.block}
	for i, stack := range h.stacks {
		switch from, count := p.Stacks[stack].Cell, g.from[i]; {
		case count == 0:
		case from == h.cell:
			described.Staying = count
			d.Holding = append(d.Holding, Route{Path: []grid.Cell{from}, Count: count})
		default:
			described.Arriving += count
			d.Holding = append(d.Holding, Route{Path: []grid.Cell{from, h.cell}, Count: count})
		}
	}
	if g.spawned > 0 {
		d.Holding = append(d.Holding, Route{Start: 1, Path: []grid.Cell{h.cell}, Count: g.spawned})
	}
	d.Holds = append(d.Holds, described)
}
