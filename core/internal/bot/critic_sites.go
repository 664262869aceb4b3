package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Site is what a recycler on one tile would do.
type Site struct {
	Cell grid.Cell
	// Matter is the extra that its builder gets, and Grass the tiles that would have lasted, its own first.
	Matter int
	Grass  []grid.Cell
	// Owners is whose each of those would have been.
	Owners []game.Side
	// Cost is how many tiles worse than the best turn it is to build here, and Gain how many better than not to.
	Cost, Gain float32
}

// Sites values every tile on which a side could build if it had the matter, in reading order.
func (c *Critic) Sites(side game.Side) []Site {
	side = c.seat(side)
	best, _ := c.best(side)
	thrifty := c.withFunds(side, best)
	var sites []Site
	for _, cell := range c.state.Owned[side].Minus(c.state.Recyclers).Minus(c.state.Manned).Cells() {
		site := c.yield(side, cell)
		with, without := best, best
		if best.builds(cell) {
			without = best.withoutBuild(cell)
		} else {
			with = c.withBuild(side, thrifty, cell)
		}
		site.Cost = c.leastShortfall(side, with, cell)
		site.Gain = c.leastShortfall(side, without, cell) - site.Cost
		sites = append(sites, site)
	}
	return sites
}

// leastShortfall is that of d, or of a better draft of the search that agrees with it on whether to build on a site.
func (c *Critic) leastShortfall(side game.Side, d *draft, site grid.Cell) float32 {
	if best, _ := c.best(side); d == best {
		return 0
	}
	found := c.score(side, d)
	for i := range c.drafts(side) {
		if c.drafts(side)[i].builds(site) == d.builds(site) && c.scores[side][i].merit > found.merit {
			found = c.scores[side][i]
		}
	}
	return c.shortfall(side, found)
}

// withFunds returns d less the purchase that it misses least, if it has no matter to spare.
func (c *Critic) withFunds(side game.Side, d *draft) *draft {
	if d.funds > 0 || len(d.Builds)+len(d.Spawns) == 0 {
		return d
	}
	var choices []*draft
	for _, site := range d.Builds {
		choices = append(choices, d.withoutBuild(site))
	}
	for i := range d.Spawns {
		choices = append(choices, d.withoutSpawn(i, 1))
	}
	merits := make([]float32, len(choices))
	for i, choice := range choices {
		merits[i] = c.score(side, choice).merit
	}
	return choices[largest(merits)]
}

// withBuild returns a copy of d with one more recycler, on credit if need be.
func (c *Critic) withBuild(side game.Side, d *draft, site grid.Cell) *draft {
	d, c.chooser.dice = d.clone(), dice.Dice(site)
	d.funds++
	c.chooser.mutators[side].buildOn(d, site)
	d.funds--
	return d
}

// yield is what the rules give for a recycler before the last turn, if nothing else is built.
func (c *Critic) yield(side game.Side, cell grid.Cell) Site {
	f, turns := &c.chooser.mutators[side].front, max(game.LastTurn+1-c.state.Turn, 0)
	built := *c.state
	built.Recyclers.Add(cell)
	var after reach.Forecast
	after.Reset(&built)
	site := Site{Cell: cell, Matter: after.Harvest(side, turns) - f.Forecast.Harvest(side, turns)}
	eaten := f.Forecast.Lasting.Minus(after.Lasting)
	for _, tile := range append([]grid.Cell{cell}, grid.Neighbours[cell][:]...) {
		if !eaten.Has(tile) || after.GrassAt(tile) > turns {
			continue
		}
		owner := c.state.Owner(tile)
		if f.Mine.Has(tile) {
			owner = side
		} else if f.Theirs.Has(tile) {
			owner = side.Other()
		}
		site.Grass, site.Owners = append(site.Grass, tile), append(site.Owners, c.seat(owner))
	}
	return site
}
