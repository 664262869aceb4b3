package review

import (
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/search"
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
func (j *Judge) Sites(side game.Side, playOuts int) []Site {
	return j.view.sites(j.critic(playOuts).sites(j.view.side(side)))
}

func (c *critic) sites(side game.Side) []Site {
	best, _ := c.best(side)
	thrifty := c.withFunds(side, best)
	var sites []Site
	for _, cell := range c.state.BuildSites(side).Cells() {
		site := c.yield(side, cell)
		with, without := best, best
		if best.BuildsOn(cell) {
			without = best.WithoutBuild(cell)
		} else {
			with = thrifty.WithBuild(&c.fronts[side], cell)
		}
		site.Cost = c.leastCost(side, with, cell)
		site.Gain = c.leastCost(side, without, cell) - site.Cost
		sites = append(sites, site)
	}
	return sites
}

// leastCost is the cost of d. If the search has a better draft that makes the same choice about a site, it is that
// one's.
func (c *critic) leastCost(side game.Side, d *search.Draft, site grid.Cell) float32 {
	best, bestRating := c.best(side)
	if d == best || c.state.Ending() != "" {
		return 0
	}
	found := c.rate(side, d)
	for i, other := range c.drafts[side] {
		if other.BuildsOn(site) == d.BuildsOn(site) && c.ratings[side][i].merit() > found.merit() {
			found = c.ratings[side][i]
		}
	}
	return found.costBeside(bestRating.score)
}

// withFunds returns d less the purchase that it misses least, if it has no matter to spare.
func (c *critic) withFunds(side game.Side, d *search.Draft) *search.Draft {
	if d.Funds > 0 || len(d.Builds)+len(d.Spawns) == 0 {
		return d
	}
	var choices []*search.Draft
	for _, site := range d.Builds {
		choices = append(choices, d.WithoutBuild(site))
	}
	for i := range d.Spawns {
		choices = append(choices, d.WithoutSpawn(i, 1))
	}
	merits := make([]float32, len(choices))
	for i, choice := range choices {
		merits[i] = c.rate(side, choice).merit()
	}
	return choices[slices.Index(merits, slices.Max(merits))]
}

// yield is what the rules give for a recycler before the last turn, if nothing else is built.
func (c *critic) yield(side game.Side, cell grid.Cell) Site {
	f, turns := &c.fronts[side], c.state.TurnsLeft()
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
		site.Grass, site.Owners = append(site.Grass, tile), append(site.Owners, owner)
	}
	return site
}
