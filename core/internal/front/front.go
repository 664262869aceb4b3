// Package front finds where the two sides meet: who gets where first, the collision points, and which points
// one robot can chain.
package front

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// MaxLead is the most by which the sides' distances to a collision point differ.
const MaxLead = 2

// Point is a collision point: defence if Lead is positive, neutral if it is 0, else attack.
type Point struct {
	Cell grid.Cell
	// Distance is mine, and Lead the foe's less mine.
	Distance, Lead int
	// Land counts the lasting tiles, of those that the foe does not get to first, that are nearest this point.
	Land int
	// Owned is true if the point is mine already.
	Owned bool
}

// Deadline is the last turn that is in time: just before the foe on a defence point, else as soon as can be.
func (p *Point) Deadline() int { return p.Distance + max(p.Lead-1, 0) }

// Front is one side's view of a position. Reset reuses its memory.
type Front struct {
	State    *rules.State
	Side     game.Side
	Forecast reach.Forecast
	Me, Foe  reach.Field
	// Mine, Theirs and Tied divide the reachable tiles by who gets there first.
	Mine, Theirs, Tied grid.Set
	// Points run row by row, and PointCells is where they are.
	Points     []Point
	PointCells grid.Set
	// nearest is the index of the point on each point's tile, and of the nearest point on my side's other tiles.
	nearest [grid.Cells]int16
	queue   []grid.Cell
}

// Reset analyses s, which must not change while the Front is in use.
func (f *Front) Reset(s *rules.State, side game.Side) {
	f.State, f.Side = s, side
	f.Forecast.Reset(s)
	f.Me.OfSide(&f.Forecast, side)
	f.Foe.OfSide(&f.Forecast, side.Other())

	var wide grid.Set
	f.Mine, f.Theirs = grid.Set{}, grid.Set{}
	for t := 0; t <= max(f.Me.Farthest(), f.Foe.Farthest()); t++ {
		me, foe := *f.Me.Within(t), *f.Foe.Within(t)
		f.Mine, f.Theirs = f.Mine.Or(me.Minus(foe)), f.Theirs.Or(foe.Minus(me))
		wide = wide.Or(me.Minus(*f.Foe.Within(t + MaxLead))).Or(foe.Minus(*f.Me.Within(t + MaxLead)))
	}
	shared := f.Me.Reached().And(*f.Foe.Reached())
	f.Tied = shared.Minus(f.Mine).Minus(f.Theirs)
	f.PointCells = shared.Minus(wide)

	f.Points = f.Points[:0]
	cells := f.PointCells
	for c := cells.Pop(); c >= 0; c = cells.Pop() {
		f.nearest[c] = int16(len(f.Points))
		distance := f.Me.At(c)
		f.Points = append(f.Points, Point{
			Cell: c, Distance: distance, Lead: f.Foe.At(c) - distance, Owned: s.Owned[side].Has(c),
		})
	}
	f.shareOutLand()
}

// CanMeet reports whether any tile can be reached by both sides. If none can, the board is sealed.
func (f *Front) CanMeet() bool { return f.Me.Reached().Meets(f.Foe.Reached()) }

// PointAt returns the index in Points of the point on c, or -1.
func (f *Front) PointAt(c grid.Cell) int {
	if !f.PointCells.Has(c) {
		return -1
	}
	return int(f.nearest[c])
}

// Threatened returns my tiles that the foe's robots can enter this turn. Each is a point.
func (f *Front) Threatened() grid.Set {
	return f.State.Army(f.Side.Other()).Around(f.State.Owned[f.Side].And(*f.Forecast.Open(1)))
}

func (f *Front) shareOutLand() {
	unshared := f.Mine.Minus(f.PointCells)
	f.queue = f.queue[:0]
	for i := range f.Points {
		if f.Points[i].Lead >= 0 {
			f.queue = append(f.queue, f.Points[i].Cell)
		}
	}
	for head := 0; head < len(f.queue); head++ {
		c := f.queue[head]
		if f.Forecast.Lasting.Has(c) {
			f.Points[f.nearest[c]].Land++
		}
		for _, n := range &grid.Neighbours[c] {
			if unshared.Has(n) {
				unshared.Remove(n)
				f.nearest[n] = f.nearest[c]
				f.queue = append(f.queue, n)
			}
		}
	}
}
