package search

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// A review asks what a turn would have been with one thing different. These leave the draft itself as it is.

// DraftOf is the turn that a side played, from its events.
func DraftOf(s *rules.State, side game.Side, events []game.Event) *Draft {
	d, standing := &Draft{}, s.Robots
	d.reset(s.Matter[side])
	for _, e := range events {
		switch at := grid.At(e.X, e.Y); e.Kind {
		case game.Built:
			d.build(at)
		case game.Spawned:
			d.spawn(at, e.Count, unexplained)
		case game.Moved:
			d.step(at, grid.At(e.ToX, e.ToY), e.Count, unexplained)
			standing[at] -= int32(e.Count)
		}
	}
	for _, at := range s.Army(side).Cells() {
		if standing[at] > 0 {
			d.step(at, at, int(standing[at]), unexplained)
		}
	}
	return d
}

// Clone returns a copy that shares nothing.
func (d *Draft) Clone() *Draft {
	other := &Draft{}
	other.copyFrom(d)
	return other
}

// WithBuild has one more recycler, on credit if need be: Funds may fall below 0. f is the view of the draft's side.
func (d *Draft) WithBuild(f *front.Front, site grid.Cell) *Draft {
	seeded := dice.Dice(site)
	m := changer{front: *f, dice: &seeded, open: *f.Forecast.Open(1)}
	d = d.Clone()
	d.Funds++
	m.buildOn(d, site)
	d.Funds--
	return d
}

// WithoutBuild keeps the matter instead.
func (d *Draft) WithoutBuild(site grid.Cell) *Draft {
	d = d.Clone()
	d.unbuild(site)
	return d
}

// WithoutSpawn has count robots fewer in one of its spawns.
func (d *Draft) WithoutSpawn(spawn, count int) *Draft {
	d = d.Clone()
	d.Spawns, d.Funds = takeFromBatch(d.Spawns, spawn, count), d.Funds+count
	return d
}

// WithSpawn has more robots on a tile, on credit if need be.
func (d *Draft) WithSpawn(site grid.Cell, count int) *Draft {
	d = d.Clone()
	d.spawn(site, count, unexplained)
	return d
}

// Redirected sends some robots of one of its steps elsewhere.
func (d *Draft) Redirected(step int, to grid.Cell, count int) *Draft {
	d = d.Clone()
	d.redirect(step, to, count)
	return d
}

// Moved is the draft on a board whose tiles have changed places. It forgets the reasons and the order of the orders,
// so that drafts which do the same are alike.
func (d *Draft) Moved(place func(grid.Cell) grid.Cell) *Draft {
	moved := &Draft{Funds: d.Funds}
	for _, c := range d.Builds {
		moved.Builds = append(moved.Builds, place(c))
	}
	slices.Sort(moved.Builds)
	move := func(batches []rules.Batch) (all []rules.Batch) {
		for _, b := range batches {
			all = addBatch(all, rules.Batch{From: place(b.From), To: place(b.To), Count: b.Count})
		}
		slices.SortFunc(all, func(a, b rules.Batch) int { return int(cmp.Or(a.From-b.From, a.To-b.To)) })
		return all
	}
	moved.Spawns, moved.Steps = move(d.Spawns), move(d.Steps)
	return moved
}
