package review

import (
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// stepping counts a draft's robots that take the same step as a batch.
func stepping(d *search.Draft, step rules.Batch) (count int) {
	for _, b := range d.Steps {
		if b.From == step.From && b.To == step.To {
			count += int(b.Count)
		}
	}
	return count
}

// swap has robots of d take a step of the better turn's, in place of one that it does not take and that is allowed.
// It returns the step that they gave up, with how many did.
func (c *comparison) swap(
	d *search.Draft, wanted rules.Batch, allowed func(rules.Batch) bool,
) (*search.Draft, rules.Batch) {
	for i, b := range d.Steps {
		if b.From != wanted.From || d.BuildsOn(wanted.To) || !allowed(b) {
			continue
		}
		if count := min(int(wanted.Count)-stepping(d, wanted), int(b.Count)-stepping(c.better, b)); count > 0 {
			b.Count = int32(count)
			return d.Redirected(i, wanted.To, count), b
		}
	}
	return d, rules.Batch{}
}

func anyStep(rules.Batch) bool { return true }

// mendSteps tries each of the better turn's steps by itself.
func (c *comparison) mendSteps() {
	for _, wanted := range c.better.Steps {
		if mended, taken := c.swap(c.played, wanted, anyStep); taken.Count > 0 {
			c.try(mended, func() Fault { return c.faultOfStep(taken, wanted.To, mended) })
		}
	}
}

// mendTiles brings each tile up to the better turn's robots, by all its steps and spawns there.
func (c *comparison) mendTiles() {
	played, better := c.played.Arrivals(), c.better.Arrivals()
	for _, cell := range c.state.Land.Minus(c.played.Sites()).Cells() {
		if better[cell] <= played[cell] {
			continue
		}
		mended := c.played
		for _, wanted := range c.better.Steps {
			if wanted.To == cell {
				mended, _ = c.swap(mended, wanted, anyStep)
			}
		}
		if count := spawnsOn(c.better, cell) - spawnsOn(c.played, cell); count > 0 {
			mended = mended.WithSpawn(cell, count)
		}
		if extra := mended.Arriving(cell) - int(played[cell]); extra > 0 {
			c.try(mended, func() Fault { return c.shortfallOn(cell, extra) })
		}
	}
}

// mendIdling moves all the robots that stood still as the better turn does.
func (c *comparison) mendIdling() {
	mended, count := c.played, 0
	var idle grid.Set
	for _, wanted := range c.better.Steps {
		var taken rules.Batch
		if mended, taken = c.swap(mended, wanted, func(b rules.Batch) bool { return b.From == b.To }); taken.Count > 0 {
			count += int(taken.Count)
			idle.Add(taken.From)
		}
	}
	if first := idle; count > 1 {
		c.try(mended, func() Fault { return faultOn(Idle, first.Pop(), count, idle) })
	}
}

// shortfallOn says what was wrong with having too few robots on a tile.
func (c *comparison) shortfallOn(cell grid.Cell, missing int) Fault {
	foe, own := c.side.Other(), c.state.Owned[c.side].Has(cell)
	arriving, attackers := c.played.Arriving(cell), c.state.RobotsBeside(cell, foe)
	switch {
	case own && attackers > arriving:
		return faultOn(LeftOpen, cell, attackers, grid.Only(cell).Around(c.state.Army(foe)))
	case !own && arriving == 0:
		return faultOn(MissedTile, cell, missing, grid.Set{})
	default:
		return faultOn(Misplaced, cell, missing, grid.Set{})
	}
}

// faultOfStep says what was wrong with a step that should have gone to another tile.
func (c *comparison) faultOfStep(taken rules.Batch, to grid.Cell, mended *search.Draft) Fault {
	const leastRace = 3
	s, f, foe := c.state, &c.fronts[c.side], c.side.Other()
	before, after := c.landAfter(c.played), c.landAfter(mended)
	stranded := after.Claimed[c.side].Minus(before.Reached[c.side]).Minus(before.Reached[foe])
	raced := before.Claimed[foe].Minus(after.Claimed[foe]).Minus(s.Owned[foe])
	blank := f.Mine.And(f.Forecast.Lasting).Minus(s.Owned[c.side])
	switch shortfall := c.shortfallOn(to, int(taken.Count)); {
	case shortfall.Code == LeftOpen:
		return shortfall
	case !f.Forecast.Open(1).Has(taken.To) && f.Forecast.Open(1).Has(to):
		return faultOn(OnGrass, taken.To, c.played.Arriving(taken.To), grid.Set{})
	case !stranded.Empty():
		return faultOn(Unpainted, middleOf(stranded), stranded.Count(), stranded)
	case blank.Has(to) && s.TurnsLeft() <= blank.Count():
		return faultOn(Unpainted, to, blank.Count(), blank)
	case raced.Count() >= leastRace && before.Claimed[foe].Count() > after.Claimed[foe].Count():
		return faultOn(LostRace, middleOf(raced), raced.Count(), raced)
	}
	fault := faultOn(WrongWay, to, int(taken.Count), grid.Only(taken.From))
	fault.From = taken.From
	return fault
}

// landAfter is how the land is shared out once a turn has met the played turn's refutation.
func (c *comparison) landAfter(d *search.Draft) eval.Land {
	c.read(c.side, d, c.rating.refutation)
	return c.surveyor.Land()
}

func middleOf(tiles grid.Set) grid.Cell { return tiles.Cells()[tiles.Count()/2] }
