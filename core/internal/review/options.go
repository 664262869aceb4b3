package review

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/search"
)

// Option is one of the best turns.
type Option struct {
	Commands string
	Value
	Mark Mark
}

// Mark is what one of the best turns does and the others do not. docs/review.md lists the codes.
type Mark struct {
	Code string
	// Cell is grid.Outside if it is about no tile.
	Cell  grid.Cell
	Count int
}

const plainMark = "plain"

// Options returns up to count of a side's best turns that really differ, the best first.
func (j *Judge) Options(side game.Side, count, playOuts int) (options []Option) {
	side = j.view.side(side)
	c := j.critic(playOuts)
	if j.state.Ending() != "" {
		wait := j.value(side, c.drafts[side][0], playOuts, true)
		return []Option{{string(game.Wait), wait, Mark{Code: plainMark, Cell: grid.Outside}}}
	}
	chosen := c.distinct(side, count)
	for i, d := range chosen {
		mark := c.markOf(side, chosen, i)
		if mark.Code == plainMark && len(chosen) > 2 {
			// The best turn may be a blend of the others, and yet differ from the next.
			if near := c.markOf(side, chosen[:2], i); near.Cell != c.markOf(side, chosen, 2).Cell {
				mark = near
			}
		}
		mark.Cell = j.view.cell(mark.Cell)
		options = append(options, Option{j.view.commands(d), j.value(side, d, playOuts, true), mark})
	}
	slices.SortStableFunc(options, func(a, b Option) int {
		return cmp.Or(cmp.Compare(b.Chance, a.Chance), cmp.Compare(b.Margin, a.Margin))
	})
	return options
}

// distinct returns a side's best drafts, of which each but the first has a mark.
func (c *critic) distinct(side game.Side, count int) (chosen []*search.Draft) {
	for _, i := range c.ranked[side] {
		d := c.drafts[side][i]
		with := append(slices.Clip(chosen), d)
		fits := len(with) <= count && !slices.ContainsFunc(chosen, func(other *search.Draft) bool { return alike(d, other) })
		for k := 1; fits && k < len(with); k++ {
			fits = c.markOf(side, with, k).Code != plainMark
		}
		if fits {
			chosen = with
		}
	}
	return chosen
}

// alike is true if the drafts build the same, and under a fifth of the robots end the turn elsewhere.
func alike(d, other *search.Draft) bool {
	const part = 5
	mine, theirs := d.Arrivals(), other.Arrivals()
	var robots, astray int32
	for c := range mine {
		robots += mine[c] + theirs[c]
		astray += max(mine[c]-theirs[c], theirs[c]-mine[c])
	}
	return d.Sites() == other.Sites() && (astray == 0 || astray*part < robots)
}

// markOf finds a recycler that only one of the drafts builds, or else the tile on which it most outnumbers the others.
func (c *critic) markOf(side game.Side, drafts []*search.Draft, which int) Mark {
	d, f := drafts[which], &c.fronts[side]
	sites, robots, saves := d.Sites(), d.Arrivals(), d.Funds > 0 && len(drafts) > 1
	extra := robots
	for _, other := range slices.Delete(slices.Clone(drafts), which, which+1) {
		sites, saves = sites.Minus(other.Sites()), saves && d.Funds > other.Funds
		for cell, count := range other.Arrivals() {
			extra[cell] = min(extra[cell], robots[cell]-count)
		}
	}
	if near := sites.And(*f.Foe.Within(2)); !near.Empty() {
		return Mark{"blocks", near.Pop(), 1}
	} else if !sites.Empty() {
		return Mark{"farms", sites.Pop(), 1}
	}
	// Of equals, the tile nearest the foe tells most. Never is -1, which this makes the farthest.
	weight := func(cell grid.Cell) int { return int(extra[cell])<<8 - int(uint8(f.Foe.At(cell))) }
	cell := slices.MaxFunc(c.state.Land.Cells(), func(a, b grid.Cell) int { return weight(a) - weight(b) })
	switch {
	case extra[cell] > 0:
		return Mark{c.purposeOf(side, d, cell), cell, int(robots[cell])}
	case saves:
		return Mark{"saves", grid.Outside, d.Funds*game.Cost + c.state.Matter[side]%game.Cost}
	default:
		return Mark{plainMark, grid.Outside, 0}
	}
}

// purposeOf says why a draft has robots on a tile.
func (c *critic) purposeOf(side game.Side, d *search.Draft, cell grid.Cell) string {
	switch owner := c.state.Owner(cell); {
	case owner == side.Other():
		return "attacks"
	case owner == game.Nobody:
		return "takes"
	case c.state.RobotsBeside(cell, side.Other()) > 0:
		return "holds"
	case spawnsOn(d, cell) > 0:
		return "spawns"
	default:
		return "gathers"
	}
}
