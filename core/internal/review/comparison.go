package review

import (
	"cmp"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// result is a turn, and where it leads against one reply.
type result struct {
	draft  *search.Draft
	margin float32
	state  rules.State
	eval.Land
}

// comparison sets a played turn beside the best, against the reply that shows the difference most. It weighs a
// suspected fault by playing the turn again without it.
type comparison struct {
	*Critic
	side           game.Side
	reply          *search.Draft
	played, better result
	found          []Fault
}

// compare finds the reply that shows the difference between a played turn and the best.
func (c *Critic) compare(side game.Side, played *search.Draft) *comparison {
	better, _ := c.best(side)
	replies := c.drafts[side.Other()]
	gaps := make([]float32, len(replies))
	for i := range replies {
		// The root lets a reply that punishes hard outweigh a likelier one that does not.
		weight := float32(math.Sqrt(float64(c.expected[side.Other()][i])))
		gaps[i] = float32(weight * (c.margin(side, better, &replies[i]) - c.margin(side, played, &replies[i])))
	}
	both := &comparison{Critic: c, side: side, reply: &replies[slices.Index(gaps, slices.Max(gaps))]}
	both.played, both.better = both.play(played), both.play(better)
	return both
}

// faults returns the few that explain most of the played turn's cost, the gravest first.
func (c *comparison) faults(skipped []game.Skip) []Fault {
	const most, leastShare = 3, .2
	c.builds()
	c.fights()
	c.spending()
	c.standing()
	slices.SortStableFunc(c.found, func(a, b Fault) int { return cmp.Compare(b.explained, a.explained) })

	var faults []Fault
	told, least := map[string]bool{}, float32(leastShare*(c.better.margin-c.played.margin))
	for _, fault := range c.found {
		if len(faults) < most && !told[fault.Code] && fault.explained > least {
			faults, told[fault.Code] = append(faults, fault), true
		}
	}
	if len(faults) < most {
		faults = append(faults, c.race()...)
	}
	if len(faults) == 0 {
		faults = c.placing()
	}
	if len(skipped) > 0 && len(faults) < most {
		faults = append(faults, Fault{Code: Skipped, Cell: grid.Outside, Count: len(skipped)})
	}
	return faults
}

func (c *comparison) play(d *search.Draft) result {
	margin := c.margin(c.side, d, c.reply)
	return result{draft: d, margin: margin, state: c.next, Land: c.surveyor.Land()}
}

func (c *comparison) suspect(code string, cell grid.Cell, count int, explained float32) {
	c.found = append(c.found, Fault{Code: code, Cell: cell, Count: count, explained: explained})
}

// lossFrom is what the better turn loses if it is changed to d.
func (c *comparison) lossFrom(d *search.Draft) float32 {
	return c.better.margin - c.margin(c.side, d, c.reply)
}

// builds looks at the recyclers that only one of the turns has.
func (c *comparison) builds() {
	played, better := sitesOf(c.played.draft), sitesOf(c.better.draft)
	for _, site := range played.Minus(better).Cells() {
		without := c.play(c.played.draft.WithoutBuild(site))
		lost, gain := without.Claimed[c.side].Minus(c.played.Claimed[c.side]), without.margin-c.played.margin
		eaten := lost.Minus(c.played.Lasting)
		switch cutOff := lost.Minus(eaten).Minus(c.played.Reached[c.side]).Count(); {
		case cutOff > 0:
			c.suspect(CutsOff, site, cutOff, gain)
		case eaten.Count() > 1:
			c.suspect(EatsLand, site, eaten.Count(), gain)
		default:
			c.suspect(PoorBuild, site, c.yield(c.side, site).Matter, gain)
		}
	}
	foe := c.side.Other()
	for _, site := range better.Minus(played).Cells() {
		without := c.play(c.better.draft.WithoutBuild(site))
		gain := c.better.margin - without.margin
		if attackers := c.state.RobotsBeside(site, foe); attackers > 0 {
			c.suspect(MissedBlock, site, attackers, gain)
		} else if taken := without.Claimed[foe].Count() - c.better.Claimed[foe].Count(); taken > 0 {
			c.suspect(MissedCut, site, taken, gain)
		} else {
			c.suspect(MissedFarm, site, c.yield(c.side, site).Matter, gain)
		}
	}
}

// fights looks at the tiles near the foe that the better turn ends with and the played one does not.
func (c *comparison) fights() {
	foe := c.side.Other()
	missed := c.better.state.Owned[c.side].Minus(c.played.state.Owned[c.side]).Minus(c.better.state.Recyclers)
	for _, cell := range missed.And(*c.fronts[c.side].Foe.Within(nearTurns)).Cells() {
		if !c.state.Owned[c.side].Has(cell) {
			loss := c.lossFrom(c.better.draft.Halted(cell))
			c.suspect(MissedTile, cell, c.better.draft.Arriving(cell), loss)
		} else if c.played.state.Owned[foe].Has(cell) {
			spared := c.margin(c.side, c.played.draft, c.reply.Halted(cell))
			c.suspect(LeftOpen, cell, c.state.RobotsBeside(cell, foe), spared-c.played.margin)
		}
	}
}

// spending looks at matter that only the better turn puts to use.
func (c *comparison) spending() {
	thrifty := c.better.draft
	for len(thrifty.Spawns) > 0 && thrifty.Funds < c.played.draft.Funds {
		thrifty = thrifty.WithoutSpawn(0, min(int(thrifty.Spawns[0].Count), c.played.draft.Funds-thrifty.Funds))
	}
	if thrifty != c.better.draft {
		unspent := c.played.draft.Funds*game.Cost + c.state.Matter[c.side]%game.Cost
		c.suspect(Unspent, grid.Outside, unspent, c.lossFrom(thrifty))
	}
}

// standing looks at robots that end on grass, and at those that stay although the better turn moves them.
func (c *comparison) standing() {
	played, better := arrivals(c.played.draft), arrivals(c.better.draft)
	for _, cell := range c.state.Land.Minus(c.played.state.Land).Cells() {
		if lost := played[cell] - better[cell]; lost > 0 {
			// No single change undoes this, so a robot is priced as in eval.Farm.
			c.suspect(OnGrass, cell, int(played[cell]), float32(lost))
		}
	}
	var staying [grid.Cells]int32
	for sign, d := range [2]*search.Draft{c.better.draft, c.played.draft} {
		for _, b := range d.Steps {
			if b.From == b.To {
				staying[b.From] += int32(2*sign-1) * b.Count
			}
		}
	}
	lazy, idle, where := c.better.draft.Clone(), 0, grid.Outside
	for i, b := range c.better.draft.Steps {
		if count := min(b.Count, staying[b.From]); b.From != b.To && count > 0 {
			lazy.Steps[i].Count -= count
			staying[b.From] -= count
			if idle += int(count); where == grid.Outside {
				where = b.From
			}
		}
	}
	if idle > 0 {
		c.suspect(Idle, where, idle, c.lossFrom(lazy))
	}
}

// race names the largest stretch of land that the foe gets to first only after the played turn.
func (c *comparison) race() []Fault {
	const leastTiles = 3
	foe := c.side.Other()
	var largest grid.Set
	for _, stretch := range c.played.Claimed[foe].Minus(c.better.Claimed[foe]).Stretches() {
		if stretch.Count() > largest.Count() {
			largest = stretch
		}
	}
	cells := largest.Cells()
	if len(cells) >= leastTiles && c.played.Claimed[foe].Count() > c.better.Claimed[foe].Count() {
		return []Fault{{Code: LostRace, Cell: cells[len(cells)/2], Count: len(cells)}}
	}
	return nil
}

// placing is for a turn with no plain fault: it names the tile on which the better turn's extra robots matter most.
func (c *comparison) placing() []Fault {
	played, better := arrivals(c.played.draft), arrivals(c.better.draft)
	var gravest []Fault
	for _, cell := range c.state.Land.Cells() {
		if extra := better[cell] - played[cell]; extra > 0 {
			fewer := c.better.draft.Halted(cell)
			for i := len(fewer.Spawns) - 1; i >= 0; i-- {
				if fewer.Spawns[i].To == cell {
					fewer = fewer.WithoutSpawn(i, int(fewer.Spawns[i].Count))
				}
			}
			if loss := c.lossFrom(fewer); gravest == nil || loss > gravest[0].explained {
				gravest = []Fault{{Code: Misplaced, Cell: cell, Count: int(extra), explained: loss}}
			}
		}
	}
	if saved := c.better.draft.Funds - c.played.draft.Funds; gravest == nil && saved > 0 {
		return []Fault{{Code: Overspent, Cell: grid.Outside, Count: saved * game.Cost}}
	}
	if gravest == nil && len(c.found) > 0 {
		return c.found[:1]
	}
	return gravest
}
