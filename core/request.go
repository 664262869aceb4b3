package core

import (
	"fmt"
	"math"
	"strings"

	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/notation/assignment"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// request is the part of a plan that the settings choose by hand.
type request struct {
	solver string
	routes []assignment.Route
	order  [][2]int
	served int
	board  *rules.State
}

func requestOf(settings AnalyzeSettings, board *rules.State) (r request, err error) {
	r = request{solver: solverOf(settings), served: math.MaxInt, board: board}
	assigned := strings.TrimSpace(settings.Assign) != ""
	if assigned && settings.Solver == "" && r.solver == defaultSolver {
		r.solver = manual
	}
	if settings.Served != nil {
		if r.served = *settings.Served; r.served < 0 {
			return r, fmt.Errorf("the number of points served is %d; it is 0 or more", r.served)
		}
	}
	if r.routes, err = assignment.Read(settings.Assign); err == nil && r.solver == "nearest" {
		r.order, err = assignment.ReadOrder(settings.Order)
	}
	return r, err
}

func (r request) cellsOf(tiles [][2]int) []grid.Cell {
	cells := make([]grid.Cell, len(tiles))
	for i, at := range tiles {
		if cells[i] = grid.Outside; at[0] >= 0 && at[0] < r.board.Width && at[1] >= 0 && at[1] < r.board.Height {
			cells[i] = cellOf(at)
		}
	}
	return cells
}

func (r request) missions() []assign.Mission {
	missions := make([]assign.Mission, len(r.routes))
	for i, route := range r.routes {
		cells, m := r.cellsOf(route.Tiles), &missions[i]
		m.From, m.Points, m.Start, m.Count, m.Only = cells[0], cells[1:], route.Turn, route.Count, route.Only
		switch route.Verb {
		case assignment.VerbBlock:
			m.Kind = assign.Blocking
		case assignment.VerbRest:
			m.Kind = assign.Resting
		}
	}
	return missions
}

// spell writes a mission as a part of AnalyzeSettings.Assign.
func spell(m assign.Mission) string {
	route := assignment.Route{Only: m.Only, Turn: m.Start, Count: m.Count, Tiles: [][2]int{xyOf(m.From)}}
	for _, c := range m.Points {
		route.Tiles = append(route.Tiles, xyOf(c))
	}
	switch {
	case m.Start > 0:
		route.Verb = assignment.VerbSpawn
	case m.Kind == assign.Blocking:
		route.Verb = assignment.VerbBlock
	case m.Kind == assign.Resting:
		route.Verb = assignment.VerbRest
	}
	return route.String()
}

// describeRequest fills in Pins and Missed.
func (a *Analysis) describeRequest(problem *assign.Problem, r request, misses []assign.Miss) {
	a.Pins, a.Missed = make([]string, len(r.routes)), []Miss{}
	for i, route := range r.routes {
		a.Pins[i] = route.String()
	}
	for _, miss := range misses {
		tiles := r.routes[miss.Mission].Tiles[miss.Point+1:][:1]
		described := missOn(problem, tiles[0], r.cellsOf(tiles)[0], miss.Reason)
		described.Route, described.Arrival, described.Supports = miss.Mission, miss.Arrival, miss.Supports
		if miss.Point >= 0 {
			described.From = xyOf(miss.From)
		}
		a.Missed = append(a.Missed, described)
	}
	for i, c := range r.cellsOf(r.order) {
		if reason := problem.NoTarget(c); reason != "" {
			a.Missed = append(a.Missed, missOn(problem, r.order[i], c, reason))
		}
	}
}

func missOn(problem *assign.Problem, at XY, c grid.Cell, reason assign.Reason) Miss {
	f := problem.Front
	miss := Miss{
		X: at[0], Y: at[1], Route: -1, Reason: string(reason), From: at, Arrival: reach.Never, Foe: f.Foe.At(c),
		Deadline: reach.Never,
	}
	if point := f.PointAt(c); point >= 0 {
		// A tile of mine is held by being there when the foe is.
		if miss.Deadline = f.Points[point].Deadline(); f.Points[point].Owned {
			miss.Deadline = miss.Foe
		}
	}
	return miss
}
