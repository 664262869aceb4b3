package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// ground is what the recyclers of a position will do. Most positions that one search looks at differ only in
// their robots, so it is worth keeping.
type ground struct {
	reach.Forecast
	harvest [2]struct{ next, soon, total int32 }
	// farms is the tiles, clear of every recycler, on which one would pay well.
	farms grid.Set
	// The key: which parent position, and the recyclers and land that its turn left.
	parent          int
	recyclers, land grid.Set
}

// groundCache serves the positions that follow from one parent in one turn.
type groundCache struct {
	parent int
	farms  grid.Set
	slots  [256]ground
}

func (c *groundCache) reset(parent *rules.State) {
	c.parent++
	c.farms = richTiles(parent)
}

// of looks first in the slot that the turn's builds point at.
func (c *groundCache) of(s *rules.State, blue, red *rules.Orders) *ground {
	var key uint64
	for _, builds := range [2][]grid.Cell{blue.Builds, red.Builds} {
		for _, site := range builds {
			d := dice.Dice(site)
			key += d.Next()
		}
	}
	g := &c.slots[key%uint64(len(c.slots))]
	if g.parent != c.parent || g.recyclers != s.Recyclers || g.land != s.Land {
		g.reset(s)
		g.farms = c.farms.Minus(s.Recyclers.Around(s.Land))
		g.parent, g.recyclers, g.land = c.parent, s.Recyclers, s.Land
	}
	return g
}

func (g *ground) reset(s *rules.State) {
	g.Reset(s)
	for side := game.Blue; side <= game.Red; side++ {
		h := &g.harvest[side]
		h.next, h.soon = int32(g.Harvest(side, 1)), int32(g.Harvest(side, 3))
		h.total = int32(g.Harvest(side, game.MaxScrap))
	}
}
