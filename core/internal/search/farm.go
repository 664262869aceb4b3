package search

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// farmSites lists the tiles on which a side can build, the most profitable first.
func farmSites(f *front.Front) []eval.Farm {
	s := f.State
	fresh := s.Land.Minus(s.Recyclers.And(s.Owned[f.Side]).Around(s.Land))
	dear := f.Forecast.Lasting.Minus(f.Theirs)
	var sites []eval.Farm
	for _, c := range s.BuildSites(f.Side).Cells() {
		sites = append(sites, eval.NewFarm(s, c, &fresh, &dear))
	}
	sort.SliceStable(sites, func(i, j int) bool { return sites[i].Profit() > sites[j].Profit() })
	return sites
}

// farmByRule returns the recycler to build without any search: the most profitable, while there is a wide
// front to spend its matter on and no tile to hold.
func farmByRule(f *front.Front, leastPoints int) []grid.Cell {
	s := f.State
	if s.Matter[f.Side] < game.Cost || len(f.Points) < leastPoints || f.Foe.Within(1).Meets(&s.Owned[f.Side]) {
		return nil
	}
	if sites := farmSites(f); len(sites) > 0 && sites[0].PaysWell() {
		return []grid.Cell{sites[0].Cell}
	}
	return nil
}
