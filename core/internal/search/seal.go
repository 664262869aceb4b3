package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// sealingBuilds returns the fewest recyclers that wall the foe off from all my other tiles, if I can pay for
// them now. Whether the count after recycling wins is for the judge to say.
func sealingBuilds(f *front.Front) []grid.Cell {
	s := f.State
	open := *f.Forecast.Open(1)
	sites := s.Owned[f.Side].And(open).Minus(s.Manned)
	outside := s.Owned[f.Side.Other()].Minus(s.Recyclers).Flood(s.Walkable().Minus(sites))
	gates := outside.Around(sites)
	// A gate with nothing behind it needs no recycler.
	gates = open.Minus(outside).Minus(gates).Around(gates)
	if gates.Count() > s.Matter[f.Side]/game.Cost {
		return nil
	}
	return gates.Cells()
}
