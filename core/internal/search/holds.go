package search

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// threat is a tile of mine that the foe's robots can enter this turn, and how many more of mine it needs.
type threat struct {
	cell             grid.Cell
	staying, missing int
}

// defence is a draft's holds, and what they leave for the race to the points. They are made by rule, since the
// chooser goes on to change them by its own evaluation.
type defence struct {
	blocks []grid.Cell
	routes []assign.Route
	free   [grid.Cells]int32
	matter int
	// forecast has the blocks built.
	forecast reach.Forecast
}

// holdAll holds the threatened tiles, those with most land behind them first: with the robots that stand
// there, then spare neighbours, then spawns, or a recycler where that is cheaper.
func holdAll(f *front.Front) *defence {
	s := *f.State
	d := &defence{free: s.Robots, matter: s.Matter[f.Side]}
	var threats []threat
	for _, c := range f.Threatened().Cells() {
		foes := s.RobotsBeside(c, f.Side.Other())
		staying := d.send(c, c, foes)
		threats = append(threats, threat{cell: c, staying: staying, missing: foes - staying})
	}
	land := func(i int) int { return f.Points[f.PointAt(threats[i].cell)].Land }
	sort.SliceStable(threats, func(i, j int) bool { return land(i) > land(j) })
	for _, t := range threats {
		d.hold(f, t)
	}
	for _, c := range d.blocks {
		s.Recyclers.Add(c)
	}
	d.forecast.Reset(&s)
	return d
}

func (d *defence) hold(f *front.Front, t threat) {
	spawns := t.missing
	for _, n := range &grid.Neighbours[t.cell] {
		if f.State.Owned[f.Side].Has(n) {
			spawns = max(spawns-int(d.free[n]), 0)
		}
	}
	canSpawn := spawns*game.Cost <= d.matter
	if t.staying == 0 && d.matter >= game.Cost && (spawns > 1 || !canSpawn) {
		d.blocks = append(d.blocks, t.cell)
		d.matter -= game.Cost
		return
	}
	if !canSpawn {
		return
	}
	for _, n := range &grid.Neighbours[t.cell] {
		if f.State.Owned[f.Side].Has(n) {
			t.missing -= d.send(n, t.cell, t.missing)
		}
	}
	if spawns > 0 {
		d.matter -= spawns * game.Cost
		d.routes = append(d.routes, assign.Route{Start: 1, Path: []grid.Cell{t.cell}, Count: spawns})
	}
}

// send takes up to wanted free robots from one tile to another, or keeps them there, and returns how many.
func (d *defence) send(from, to grid.Cell, wanted int) int {
	count := min(wanted, int(d.free[from]))
	if count > 0 {
		d.free[from] -= int32(count)
		d.routes = append(d.routes, assign.Route{Path: []grid.Cell{from, to}, Count: count})
	}
	return count
}
