package front

import (
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// arrivals is how many turns of arrival can matter at a point: from my distance to one turn late.
const arrivals = MaxLead + 1

// Chains is the chain graph. A node is a point and a turn of arrival, kept as its cone, so that "can a robot
// on this tile on this turn make it?" is one bit. Reset reuses its memory.
type Chains struct {
	front *Front
	cones [][arrivals]reach.Cone
	sets  []grid.Set
}

// Reset builds the graph over the points that are not yet mine. Robots walk as forecast allows, which is the
// front's own forecast or one with more recyclers.
func (g *Chains) Reset(f *Front, forecast *reach.Forecast) {
	g.front, g.cones = f, g.cones[:0]
	size := 0
	for i := range f.Points {
		size += arrivals * (f.Points[i].Distance + arrivals)
	}
	if len(g.sets) < size {
		g.sets = make([]grid.Set, size)
	}
	free := g.sets
	// A chain ends where its robot may be traded, so no way leads through such a point.
	perilous := f.PointCells.Minus(f.Mine).Minus(f.State.Owned[f.Side])
	for i := range f.Points {
		p := &f.Points[i]
		var cones [arrivals]reach.Cone
		for turn := p.Distance; turn <= p.Deadline()+1 && !p.Owned; turn++ {
			cone := reach.Cone(free[:turn+1])
			cone.Fill(forecast, grid.Only(p.Cell), perilous.Minus(grid.Only(p.Cell)))
			cones[turn-p.Distance], free = cone, free[turn+1:]
		}
		g.cones = append(g.cones, cones)
	}
}

// Cone returns the node of a point for a turn from its distance to one past its deadline.
func (g *Chains) Cone(point, turn int) reach.Cone {
	return g.cones[point][turn-g.front.Points[point].Distance]
}

// Arrival returns when a robot that is on from on the given turn can be on the point, or reach.Never if that
// is more than one turn late.
func (g *Chains) Arrival(point int, from grid.Cell, turn int) int {
	for _, cone := range &g.cones[point] {
		if turn < len(cone) && cone[turn].Has(from) {
			return len(cone) - 1
		}
	}
	return reach.Never
}

// Link says that a robot which secures point From on turn Leave is in time for point To on turn Arrive.
type Link struct{ From, To, Leave, Arrive int }

// Links lists the graph's edges, less those that are two others end to end.
func (g *Chains) Links() []Link {
	var links []Link
	for from := range g.front.Points {
		p := &g.front.Points[from]
		for leave := p.Distance; leave <= p.Deadline() && p.Lead > 0 && !p.Owned; leave++ {
			onward := g.linksFrom(from, leave)
			for _, link := range onward {
				if !g.passesThrough(link, onward) {
					links = append(links, link)
				}
			}
		}
	}
	return links
}

func (g *Chains) linksFrom(from, leave int) (links []Link) {
	for to := range g.front.Points {
		arrive := g.Arrival(to, g.front.Points[from].Cell, leave)
		if to != from && arrive != reach.Never && arrive <= g.front.Points[to].Deadline() {
			links = append(links, Link{From: from, To: to, Leave: leave, Arrive: arrive})
		}
	}
	return links
}

func (g *Chains) passesThrough(link Link, onward []Link) bool {
	for _, via := range onward {
		p := &g.front.Points[via.To]
		if via.To != link.To && p.Lead > 0 && g.Arrival(link.To, p.Cell, via.Arrive) == link.Arrive {
			return true
		}
	}
	return false
}
