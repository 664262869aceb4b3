package assign

import (
	"fmt"

	"github.com/scrapline/scrapline/core/internal/grid"
)

// Errand sends the robot that is on From on turn Start (by spawning, if that is after 0) to points in order.
type Errand struct {
	From   grid.Cell
	Start  int
	Points []grid.Cell
}

// Manual scores someone's own assignment. A point that the robot cannot be at in time is passed over. The
// robots and matter that it leaves hold what they can.
func (s *Solver) Manual(p *Problem, errands []Errand) (*Plan, error) {
	pl := &s.plan
	pl.Reset(p)
	for _, errand := range errands {
		l := leg{route: none, stack: int(p.stackOn[errand.From]), start: errand.Start, site: errand.From}
		if errand.Start == 0 && !pl.idleCells.Has(errand.From) {
			return nil, fmt.Errorf("no robot on (%d, %d) is free to be sent", errand.From.X(), errand.From.Y())
		}
		if errand.Start != 0 && !pl.canSpawn(errand.From, errand.Start) {
			return nil, fmt.Errorf("no robot can be spawned on (%d, %d) on turn %d",
				errand.From.X(), errand.From.Y(), errand.Start)
		}
		pl.follow(l, errand.Points)
	}
	s.holdSome(100, 0)
	s.holdRest()
	return pl, nil
}

func (pl *Plan) follow(l leg, points []grid.Cell) {
	p, route := pl.problem, len(pl.Routes)
	for _, c := range points {
		if l.point = p.Front.PointAt(c); l.point < 0 {
			continue
		}
		var useful bool
		if l.arrival, useful = p.usefulArrival(l.point, l.site, l.start); !useful {
			continue
		}
		if pl.add(l); p.endsChain(l.point) {
			return
		}
		l.route, l.site, l.start = route, c, l.arrival
	}
}
