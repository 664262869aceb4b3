package core

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/notation/assignment"
)

func (a *Analysis) describeAssignment(problem *assign.Problem, plan *assign.Plan, asked request) {
	outline := plan.Outline()
	a.Work, a.Routes = plan.Work(), make([]Route, len(outline.Missions))
	var parts []string
	for i, mission := range outline.Missions {
		route := describeRoute(mission)
		if route.Pinned = i < len(asked.routes); route.Pinned {
			route.Assign = asked.routes[i].String()
		}
		if a.Routes[i] = route; route.Count > 0 || mission.Kind == assign.Blocking && !failed(outline.Misses, i) {
			parts = append(parts, route.Assign)
		}
	}
	a.Assign = cmp.Or(strings.Join(parts, "; "), assignment.NoRoutes)
	for i, cover := range outline.Covers {
		a.describeCover(&a.Points[i], cover, problem.Front.Points[i].Owned)
	}
	a.Routes = slices.DeleteFunc(a.Routes, func(route Route) bool { return route.Count == 0 })
	for _, route := range a.Routes {
		sort.Slice(route.Stops, func(i, j int) bool { return route.Stops[i].Turn < route.Stops[j].Turn })
	}
	a.Holds = make([]Hold, len(outline.Holds))
	for i, hold := range outline.Holds {
		a.Holds[i] = describeHold(hold)
	}
	a.describeRequest(problem, asked, outline.Misses)

	tally := outline.Tally
	for term, name := range assign.TermNames {
		weight := problem.Weights[term]
		a.Terms = append(a.Terms, Term{
			Name: name, Count: tally[term], Weight: inPoints(weight), Value: inPoints(weight * tally[term]),
		})
	}
	a.Score = inPoints(tally.Score(&problem.Weights))
	a.Summary.Secured = tally[assign.Secured]
	a.Commands = game.FormatCommands(firstTurnOf(a.Routes))
}

func inPoints(weight int) float64 { return float64(weight) / assign.WeightUnit }

func failed(misses []assign.Miss, mission int) bool {
	return slices.ContainsFunc(misses, func(miss assign.Miss) bool { return miss.Mission == mission })
}

func describeRoute(mission assign.Mission) Route {
	route, role := mission.Route, "rest"
	if mission.Kind == assign.Holding {
		role = "hold"
	}
	return Route{
		Start: route.Start, Path: tilesOf(route.Path), Count: route.Count, Role: role, Stops: []Stop{},
		Assign: spell(mission),
	}
}

func tilesOf(cells []grid.Cell) []XY {
	tiles := make([]XY, len(cells))
	for i, c := range cells {
		tiles[i] = xyOf(c)
	}
	return tiles
}

// describeCover sets a point's status, and gives its visitors their stops and roles.
func (a *Analysis) describeCover(point *Point, cover assign.Cover, owned bool) {
	point.Status = "uncovered"
	if owned {
		point.Status = "owned"
	}
	if visit := cover.Support; visit.Route >= 0 {
		point.Status, point.Arrival, point.Supported = "late", visit.Turn, cover.First.Route >= 0
		route := &a.Routes[visit.Route]
		route.Stops = append(route.Stops, Stop{X: point.X, Y: point.Y, Turn: visit.Turn, Late: true})
		if route.Role == "rest" {
			route.Role = "late"
		}
	}
	if visit := cover.First; visit.Route >= 0 {
		point.Status, point.Arrival = "covered", visit.Turn
		route := &a.Routes[visit.Route]
		route.Stops = append(route.Stops, Stop{X: point.X, Y: point.Y, Turn: visit.Turn})
		route.Role = "race"
	}
}

func describeHold(hold assign.Hold) Hold {
	status := "held"
	if hold.Blocked {
		status = "blocked"
	} else if !hold.Held {
		status = "short"
	}
	return Hold{
		X: hold.Cell.X(), Y: hold.Cell.Y(), Threat: hold.Threat, Status: status,
		Staying: hold.Staying, Arriving: hold.Arriving, Spawned: hold.Spawned,
	}
}

// firstTurnOf returns the commands that start the routes, with like ones merged.
func firstTurnOf(routes []Route) []game.Command {
	var commands []game.Command
	index := map[game.Command]int{}
	for _, route := range routes {
		command := game.Command{Verb: game.Spawn, X: route.Path[0][0], Y: route.Path[0][1]}
		if route.Start == 0 && len(route.Path) > 1 {
			command.Verb, command.ToX, command.ToY = game.Move, route.Path[1][0], route.Path[1][1]
		} else if route.Start != 1 {
			continue
		}
		if _, seen := index[command]; !seen {
			index[command] = len(commands)
			commands = append(commands, command)
		}
		commands[index[command]].Count += route.Count
	}
	return commands
}
