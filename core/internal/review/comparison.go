package review

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/search"
)

// comparison sets a played turn beside the best. It mends the played one with one piece of the best at a time, and
// names the pieces that win back a good part of the loss.
type comparison struct {
	*critic
	side           game.Side
	played, better *search.Draft
	rating         rating
	// loss is in merit.
	loss  float32
	found []Fault
}

func (c *critic) compare(side game.Side, played *search.Draft) *comparison {
	better, best := c.best(side)
	rating := c.rate(side, played)
	return &comparison{
		critic: c, side: side, played: played, better: better, rating: rating, loss: best.merit() - rating.merit(),
	}
}

// faults returns up to three, of different codes and tiles, the gravest first.
func (c *comparison) faults(skipped int, lostChance bool) (faults []Fault) {
	// A loss under the least is within the search's noise.
	const most, leastLoss = 3, .5
	if lostChance && c.letsTheCountdownRun() {
		faults = append(faults, faultOn(Countdown, grid.Outside, c.state.Countdown, grid.Set{}))
	}
	if c.loss >= leastLoss {
		c.mendBuilds()
		c.mendSteps()
		c.mendTiles()
		c.mendIdling()
		c.mendSpending()
	}
	slices.SortStableFunc(c.found, func(a, b Fault) int { return cmp.Compare(b.regained, a.regained) })
	for _, fault := range c.found {
		if !slices.ContainsFunc(faults, fault.repeats) {
			faults = append(faults, fault)
		}
	}
	// Skipped commands are to blame if what they would have used went to waste.
	if skipped > 0 && slices.ContainsFunc(faults, func(f Fault) bool { return f.Code == Idle || f.Code == Unspent }) {
		faults = slices.Insert(faults, 1, faultOn(Skipped, grid.Outside, skipped, grid.Set{}))
	}
	return faults[:min(len(faults), most)]
}

func (f Fault) repeats(other Fault) bool {
	return f.Code == other.Code || f.Cell != grid.Outside && f.Cell == other.Cell
}

// try keeps a fault if the turn that mends it can be paid for, and does well enough.
func (c *comparison) try(mended *search.Draft, describe func() Fault) {
	const goodPart = 1. / 3
	if mended = c.paidFor(mended); mended == nil {
		return
	}
	if regained := (c.rate(c.side, mended).merit() - c.rating.merit()) / c.loss; regained >= goodPart {
		fault := describe()
		fault.regained = regained
		c.found = append(c.found, fault)
	}
}

// paidFor cancels purchases that the better turn does without until d is affordable, or returns nil.
func (c *comparison) paidFor(d *search.Draft) *search.Draft {
	for i := len(d.Spawns) - 1; i >= 0; i-- {
		if count := min(int(d.Spawns[i].Count)-spawnsOn(c.better, d.Spawns[i].To), -d.Funds); count > 0 {
			d = d.WithoutSpawn(i, count)
		}
	}
	for _, site := range d.Sites().Minus(c.better.Sites()).Cells() {
		if d.Funds < 0 {
			d = d.WithoutBuild(site)
		}
	}
	if d.Funds < 0 {
		return nil
	}
	return d
}

// letsTheCountdownRun reports whether the game is about to end with the side not ahead, and its turn changes no tile.
func (c *comparison) letsTheCountdownRun() bool {
	const soon = 3
	s := c.state
	c.read(c.side, c.played, &search.Draft{})
	return s.Countdown <= soon && c.next.Countdown < s.Countdown &&
		s.Owned[c.side].Count() <= s.Owned[c.side.Other()].Count()
}

// mendSpending looks at matter that only one of the turns keeps.
func (c *comparison) mendSpending() {
	kept := c.played.Funds - c.better.Funds
	mended := c.played
	for _, b := range c.better.Spawns {
		count := min(int(b.Count)-spawnsOn(c.played, b.To), mended.Funds)
		if count > 0 && !c.played.BuildsOn(b.To) {
			mended = mended.WithSpawn(b.To, count)
		}
	}
	if kept > 0 && mended != c.played {
		unspent := c.played.Funds*game.Cost + c.state.Matter[c.side]%game.Cost
		c.try(mended, func() Fault { return faultOn(Unspent, grid.Outside, unspent, grid.Set{}) })
	}
	var spent grid.Set
	mended = c.played
	for i, b := range slices.Backward(c.played.Spawns) {
		if count := min(int(b.Count)-spawnsOn(c.better, b.To), c.better.Funds-mended.Funds); count > 0 {
			mended = mended.WithoutSpawn(i, count)
			spent.Add(b.To)
		}
	}
	if saved := mended.Funds - c.played.Funds; saved > 0 {
		c.try(mended, func() Fault { return faultOn(Overspent, grid.Outside, saved*game.Cost, spent) })
	}
}

func spawnsOn(d *search.Draft, cell grid.Cell) (count int) {
	for _, b := range d.Spawns {
		if b.To == cell {
			count += int(b.Count)
		}
	}
	return count
}
