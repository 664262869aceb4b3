package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// Seal is the recyclers that close the board for a side.
type Seal struct {
	Builds grid.Set
	// Ceded is its lasting tiles that stay outside, and count as the foe's.
	Ceded grid.Set
	// Own is the least that it ends with, and Foe the most that the foe does.
	Own, Foe int
}

// Seal returns the fewest builds that win, or else those that do best, or nil if none close the board.
func (j *Judge) Seal(side game.Side) *Seal {
	side = j.view.side(side)
	f := &j.fronts[side]
	if tiles, counted := endgame.Sealed(f); counted {
		return &Seal{Own: tiles[side], Foe: tiles[side.Other()]}
	}
	wall := endgame.Cheapest(f, side)
	if wall == nil {
		return nil
	}
	built := *j.state
	built.Recyclers.Join(&wall.Builds)
	var after front.Front
	after.Reset(&built, side)
	ceded := wall.Ceded.And(built.Owned[side]).And(after.Forecast.Lasting)
	seal := &Seal{j.view.set(wall.Builds), j.view.set(ceded), wall.Own, wall.Foe}
	// Counting is less wary than a wall of land that grass will cut off.
	if tiles, counted := endgame.Sealed(&after); counted {
		seal.Own, seal.Foe = tiles[side], tiles[side.Other()]
	}
	return seal
}
