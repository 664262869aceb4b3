package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// The puzzles whose answer is an assignment: a race, or a chain.

// As many as a person cares to draw.
const mostRoutes, mostPoints = 4, 7

// securing weighs nothing but the defence points, so that the exact solver's proof is about their number.
var securing = map[string]float64{"held": 0, "contested": 0, "attacked": 0, "late": 0, "land": 0}

// stepsOf is the method as the page has it for a theme.
func stepsOf(t theme) core.AnalyzeSettings {
	return core.AnalyzeSettings{NoChains: t == race, NoSpawns: true, NoLate: true}
}

func solve(pos game.Position, t theme, solver string, search core.Search) core.Analysis {
	settings := stepsOf(t)
	settings.Solver, settings.Search, settings.Weights = solver, search, securing
	return must(core.Analyze(pos, settings))
}

func securedBy(pos game.Position, t theme, assignment string) int {
	settings := stepsOf(t)
	settings.Assign = assignment
	return must(core.Analyze(pos, settings)).Summary.Secured
}

func findRoutes(pos game.Position, wants func(...theme) bool) *puzzle {
	// Once robots are in reach of a side's tiles, there is more to a turn than the race.
	if s := frontOf(pos).State; !s.Army(game.Red).Around(s.Owned[game.Blue]).Empty() {
		return nil
	}
	for _, t := range routeThemes {
		// Chains abound, and on the first turn they are much alike.
		if !wants(t) || t == chain && pos.Turn == 1 {
			continue
		}
		if p := routesPuzzle(pos, t); p != nil {
			return p
		}
	}
	return nil
}

func routesPuzzle(pos game.Position, t theme) *puzzle {
	best, nearest := solve(pos, t, "exact", core.Search{}), solve(pos, t, "nearest", core.Search{})
	most := best.Summary.Secured
	if !best.Optimal || most > mostPoints {
		return nil
	}
	if nearest.Summary.Secured >= most || solve(pos, t, "greedy", core.Search{}).Summary.Secured >= most {
		return nil
	}
	if t == chain && solve(pos, race, "exact", core.Search{}).Summary.Secured >= most {
		return nil
	}
	routes := securingRoutes(best)
	var parts []string
	for _, r := range routes {
		parts = append(parts, r.String())
	}
	p := newPuzzle(t, pos)
	p.Target, p.Answer, p.Parts = most, strings.Join(parts, "; "), len(parts)
	if p.Parts > mostRoutes || securedBy(pos, t, p.Answer) != most {
		return nil
	}
	if p.Tile = missedPoint(best, nearest); t == chain {
		p.Tile = slices.MaxFunc(routes, func(a, b route) int { return len(a) - len(b) })[1]
	}
	// The bot counts so many units of a solver's work as one of its own.
	const smaller = 400
	p.Difficulty = difficulty(p.Parts, func(work int, seed int64) bool {
		return solve(pos, t, "random", core.Search{Work: smaller * work, Seed: seed}).Summary.Secured == most
	})
	return p
}

// missedPoint is one that the best assignment secures, and a worse one does not.
func missedPoint(best, worse core.Analysis) core.XY {
	for i, point := range best.Points {
		if point.Kind == "defence" && point.Status == "covered" && worse.Points[i].Status != "covered" {
			return core.XY{point.X, point.Y}
		}
	}
	panic("the worse assignment secures all that the best does")
}

// route is a robot's tile, and then its points.
type route []core.XY

func (r route) String() string {
	var tiles []string
	for _, tile := range r {
		tiles = append(tiles, fmt.Sprintf("%d,%d", tile[0], tile[1]))
	}
	return strings.Join(tiles, " ")
}

// securingRoutes strips an assignment of all but its defence points.
func securingRoutes(a core.Analysis) (routes []route) {
	for _, whole := range a.Routes {
		r := route{whole.Path[0]}
		for _, stop := range whole.Stops {
			isSecured := func(p core.Point) bool { return p.X == stop.X && p.Y == stop.Y && p.Kind == "defence" }
			if slices.ContainsFunc(a.Points, isSecured) {
				r = append(r, core.XY{stop.X, stop.Y})
			}
		}
		if len(r) > 1 {
			routes = append(routes, r)
		}
	}
	return routes
}
