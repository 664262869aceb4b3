package core

import (
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
)

func (a *Analysis) describeAssignment(problem *assign.Problem, plan *assign.Plan) {
	defence := plan.Defence()
	a.Work, a.Routes = plan.Work(), []Route{}
	for _, route := range slices.Concat(plan.Routes, defence.Resting) {
		a.Routes = append(a.Routes, describeRoute(route, "rest"))
	}
	for i, cover := range plan.Covers {
		a.describeCover(&a.Points[i], cover, problem.Front.Points[i].Owned)
	}
	for _, route := range a.Routes {
		slices.SortFunc(route.Stops, func(x, y Stop) int { return x.Turn - y.Turn })
	}
	for _, route := range defence.Holding {
		a.Routes = append(a.Routes, describeRoute(route, "hold"))
	}
	a.Holds = make([]Hold, len(defence.Holds))
	for i, hold := range defence.Holds {
		a.Holds[i] = describeHold(hold)
	}

	tally := plan.Tally
	for term, name := range assign.TermNames {
		weight := problem.Weights[term]
		a.Terms = append(a.Terms, Term{Name: name, Count: tally[term], Weight: inPoints(weight), Value: inPoints(weight * tally[term])})
	}
	a.Score = inPoints(tally.Score(&problem.Weights))
	a.Summary.Secured = tally[assign.Secured]
	a.Commands = game.FormatCommands(firstTurnOf(a.Routes))
}

func inPoints(weight int) float64 { return float64(weight) / assign.WeightUnit }

func describeRoute(route assign.Route, role string) Route {
	path := make([]XY, len(route.Path))
	for i, c := range route.Path {
		path[i] = xyOf(c)
	}
	return Route{Start: route.Start, Path: path, Count: route.Count, Role: role, Stops: []Stop{}}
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
	} else if hold.Missing() > 0 {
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
