package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Farm is a tile on which a recycler would yield gain more matter and eat loss more lasting tiles.
type Farm struct {
	Cell       grid.Cell
	gain, loss int
}

// NewFarm counts the gain on the fresh tiles, which no recycler of mine reaches, and the loss among the dear ones.
func NewFarm(s *rules.State, c grid.Cell, fresh, dear *grid.Set) Farm {
	farm, around := Farm{Cell: c}, &grid.Neighbours[c]
	for _, n := range [5]grid.Cell{c, around[0], around[1], around[2], around[3]} {
		if fresh.Has(n) {
			farm.gain += int(min(s.Scrap[n], s.Scrap[c]))
		}
		if s.Scrap[n] <= s.Scrap[c] && dear.Has(n) {
			farm.loss++
		}
	}
	return farm
}

// Profit is in matter, with a tile priced at about one robot.
func (f Farm) Profit() int { return f.gain - game.Cost - f.loss*game.Cost*4/5 }

// PaysWell reports whether the profit is worth the trouble.
func (f Farm) PaysWell() bool {
	const leastProfit = 5
	return f.Profit() >= leastProfit
}

// richTiles returns the tiles on which a recycler would pay well, whoever owns them.
func richTiles(s *rules.State) (rich grid.Set) {
	for left := s.Land; !left.Empty(); {
		if c := left.Pop(); NewFarm(s, c, &s.Land, &s.Land).PaysWell() {
			rich.Add(c)
		}
	}
	return rich
}
