package assign

import (
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Rest returns, for every idle robot, a route to the nearest point that is not yet mine. That far ahead, counting
// defenders is no longer reliable, so these routes earn nothing.
func (pl *Plan) Rest() []Route { return pl.problem.rest(pl.Idle, pl.problem.forecast) }

func (p *Problem) rest(idle []int, forecast *reach.Forecast) (routes []Route) {
	targets := p.Front.PointCells.Minus(p.Front.State.Owned[p.Front.Side])
	var cone reach.Cone
	for i, stack := range p.Stacks {
		if idle[i] == 0 {
			continue
		}
		distance, _ := reach.Nearest(forecast, stack.Cell, &targets)
		if distance == reach.Never {
			continue
		}
		cone = append(cone[:0], make(reach.Cone, distance+1)...)
		cone.Fill(forecast, targets, grid.Set{})
		r := Route{Path: []grid.Cell{stack.Cell}, Count: idle[i]}
		for turn := 1; turn <= distance; turn++ {
			r.Path = append(r.Path, p.stepAlong(&cone[turn], r.Path[turn-1]))
		}
		routes = append(routes, r)
	}
	return routes
}
