package main

import (
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// The puzzles whose answer is a site. A farm hardly ever decides a game on one turn, since it can as well be built on
// the next. So these ask for what can be counted: matter, from a recycler that turns no other tile to grass.

func sitesOf(pos game.Position) []core.RecyclerSite {
	return must(core.Evaluate(pos, core.EvaluateSettings{Effort: 1, Stage: core.Stage{Quick: true}})).Recyclers
}

func buildOn(site core.RecyclerSite) game.Command {
	return game.Command{Verb: game.Build, X: site.X, Y: site.Y}
}

// earnedBy is the matter that a line's one recycler brings, or 0 if it eats another tile.
func earnedBy(line string, sites []core.RecyclerSite) int {
	builds := orders(must(game.ParseCommands(line))).builds()
	for _, site := range sites {
		if slices.Equal(builds, orders{buildOn(site)}) && len(site.Grass) <= 1 {
			return site.Matter
		}
	}
	return 0
}

func findFarm(pos game.Position, _ func(...theme) bool) *puzzle {
	const leastSites, leastMatter, leastDecoys = 8, 2 * game.Cost, 2
	// With no other recycler, the scrap on the board is all that there is to read. With no foe at hand, there is time.
	s := frontOf(pos).State
	isCalm := s.Recyclers.Empty() && s.Army(game.Red).Around(s.Owned[game.Blue]).Empty()
	if !isCalm || s.BuildSites(game.Blue).Count() < leastSites || pos.Matter[game.Blue] < game.Cost {
		return nil
	}
	sites := sitesOf(pos)
	earns := func(site core.RecyclerSite) int { return earnedBy(buildOn(site).String(), sites) }
	best := slices.MaxFunc(sites, func(a, b core.RecyclerSite) int { return earns(a) - earns(b) })
	// Decoys bring as much, but eat land.
	decoys := len(slices.DeleteFunc(slices.Clone(sites), func(site core.RecyclerSite) bool {
		return site.Matter < best.Matter || earns(site) > 0
	}))
	solves := func(line string) bool { return earnedBy(line, sites) >= best.Matter }
	if earns(best) < leastMatter || decoys < leastDecoys || slices.ContainsFunc(plainTurns(pos), solves) {
		return nil
	}
	p := newPuzzle(farm, pos)
	p.Target, p.Answer, p.Parts, p.Tile = best.Matter, buildOn(best).String(), 1, core.XY{best.X, best.Y}
	// The search tries the sites, the richest first.
	p.Difficulty = difficulty(p.Parts, func(work int, _ int64) bool { return work > leastWork*decoys })
	return p
}
