package core

import (
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// describeFront fills in the part of an Analysis that does not depend on the assignment.
func describeFront(f *front.Front) Analysis {
	a := Analysis{
		Width: f.State.Width, Height: f.State.Height,
		GrassAt: gridOf(f, f.Forecast.GrassAt), Me: gridOf(f, f.Me.At), Foe: gridOf(f, f.Foe.At),
		First:  gridOf(f, func(c grid.Cell) int { return whoIsFirst(f, c) }),
		Points: make([]Point, len(f.Points)), Chains: []ChainLink{},
		Summary: Summary{
			FirstMe: f.Mine.Count(), FirstFoe: f.Theirs.Count(), FirstBoth: f.Tied.Count(),
			PredictedMe:  f.Mine.And(f.Forecast.Lasting).Count(),
			PredictedFoe: f.Theirs.And(f.Forecast.Lasting).Count(),
		},
	}
	for i, p := range f.Points {
		point := Point{X: p.Cell.X(), Y: p.Cell.Y(), Lead: p.Lead, Deadline: p.Deadline(), Arrival: reach.Never, Land: p.Land}
		switch {
		case p.Lead > 0:
			point.Kind = "defence"
			a.Summary.Defence++
			if !p.Owned {
				a.Summary.ToSecure++
			}
		case p.Lead == 0:
			point.Kind = "neutral"
			a.Summary.Neutral++
		default:
			point.Kind = "attack"
			a.Summary.Attack++
		}
		a.Points[i] = point
	}
	return a
}

func whoIsFirst(f *front.Front, c grid.Cell) int {
	switch {
	case f.Mine.Has(c):
		return 1
	case f.Theirs.Has(c):
		return 0
	case f.Tied.Has(c):
		return 2
	default:
		return -1
	}
}

func describeChains(f *front.Front) []ChainLink {
	var chains front.Chains
	chains.Reset(f, &f.Forecast)
	links := []ChainLink{}
	for _, link := range chains.Links() {
		from, to := f.Points[link.From].Cell, f.Points[link.To].Cell
		links = append(links, ChainLink{From: xyOf(from), To: xyOf(to), Leave: link.Leave, Arrive: link.Arrive})
	}
	return links
}

func describeDistances(f *front.Front, to XY, withPlain bool) *Distances {
	var ways reach.Ways
	var exact reach.Table
	ways.Reset(&f.Forecast)
	ways.To(cellOf(to), &exact)
	distances := &Distances{X: to[0], Y: to[1], Distance: gridOf(f, exact.At)}
	if withPlain {
		var outward reach.Field
		outward.OfRobot(&f.Forecast, cellOf(to))
		distances.Plain = gridOf(f, outward.At)
	}
	return distances
}

func cellOf(at XY) grid.Cell { return grid.At(at[0], at[1]) }

func xyOf(c grid.Cell) XY { return XY{c.X(), c.Y()} }

func gridOf(f *front.Front, value func(grid.Cell) int) Grid {
	width, rows := f.State.Width, make(Grid, f.State.Height)
	values := make([]int, width*len(rows))
	for y := range rows {
		rows[y] = values[y*width : (y+1)*width : (y+1)*width]
		for x := range width {
			rows[y][x] = value(grid.At(x, y))
		}
	}
	return rows
}
