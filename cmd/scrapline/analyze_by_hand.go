package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// refuseImpossible returns an error for the first tile or robot that the flags name and that is not there.
func refuseImpossible(side game.Side, a core.Analysis) error {
	for _, miss := range a.Missed {
		if miss.Reason != "offBoard" && miss.Reason != "noRobot" {
			continue
		}
		if miss.Route < 0 {
			return fmt.Errorf("--order: %s", describeMiss(side, a, miss))
		}
		return fmt.Errorf("--assign: in “%s”, %s", a.Pins[miss.Route], describeMiss(side, a, miss))
	}
	return nil
}

func describeMisses(side game.Side, a core.Analysis) string {
	if len(a.Missed) == 0 {
		return ""
	}
	text := "\nMissed:\n"
	for _, miss := range a.Missed {
		asker := "--order"
		if miss.Route >= 0 {
			asker = fmt.Sprintf("route %d", miss.Route+1)
		}
		text += fmt.Sprintf("  %s: %s\n", asker, describeMiss(side, a, miss))
	}
	return text
}

var missReasons = map[string]string{
	"unreachable":  "cannot be reached",
	"throughFront": "is in reach only across a neutral or attack point, where a chain ends",
	"blocked":      "is cut off by a block",
	"afterChainEnd": "comes after the chain's end: a chain ends on a neutral or attack point, " +
		"or at once with --no-chains",
	"alreadyCovered": "is already covered",
	"alreadyMine":    "is already yours",
	"notAPoint":      "is not a collision point",
	"noSpawn":        "cannot be spawned on: it must be yours, open and out of the foe's reach by the turn before",
	"noMatter":       "asks for more matter than is left",
	"spawnTooLate":   "would get its spawn after every deadline",
	"spawnsOff":      "gets no spawn with --no-spawns",
	"noBlock":        "cannot be blocked: it must be an empty tile of yours with a foe beside it",
}

func describeMiss(side game.Side, a core.Analysis, miss core.Miss) string {
	reason := missReasons[miss.Reason]
	switch miss.Reason {
	case "offBoard":
		reason = fmt.Sprintf("is off the %d × %d board", a.Width, a.Height)
	case "noRobot":
		reason = fmt.Sprintf("has no robot of %v's that is free to be sent", side)
	case "late":
		foe := side.Other().String()
		reason = fmt.Sprintf("is too late: it arrives on turn %d; %s is there on %d",
			miss.Arrival, strings.ToUpper(foe[:1])+foe[1:], miss.Foe)
		if miss.Supports {
			reason += ", so it counts only as late support"
		}
	}
	return fmt.Sprintf("(%d, %d) %s", miss.X, miss.Y, reason)
}

// describeQueue lists the points in the order in which nearest serves them, with what became of each.
func describeQueue(a core.Analysis, served *int) string {
	if len(a.Queue) == 0 {
		return ""
	}
	queue := a.Queue
	if served != nil {
		queue = queue[:min(*served, len(queue))]
	}
	text := fmt.Sprintf("\nServed, %d of %d points:\n", len(queue), len(a.Queue))
	for i, at := range queue {
		point := a.Points[slices.IndexFunc(a.Points, func(p core.Point) bool { return at == core.XY{p.X, p.Y} })]
		outcome := "no free robot is in time"
		if point.Status == "covered" {
			outcome = fmt.Sprintf("reached on turn %d", point.Arrival)
		}
		text += fmt.Sprintf("  %2d. (%d, %d) %s\n", i+1, at[0], at[1], outcome)
	}
	return text
}

func author(a core.Analysis) string {
	switch {
	case a.Solver == "manual":
		return "by hand"
	case len(a.Pins) > 0:
		return "by the " + a.Solver + " solver around the pinned routes"
	}
	return "by the " + a.Solver + " solver"
}

// besideRival sets the terms beside those of the solver when it is left free.
func besideRival(a core.Analysis) string {
	text := fmt.Sprintf("  %-10s %7s %14s %14s %11s\n", "", "weight", "yours", a.Rival.Solver+" alone", "difference")
	for i, term := range a.Terms {
		if rival := a.Rival.Terms[i]; term.Count != 0 || rival.Count != 0 {
			text += fmt.Sprintf("  %-10s %7.4g %6d %7.2f %6d %7.2f %+11.2f\n",
				term.Name, term.Weight, term.Count, term.Value, rival.Count, rival.Value, term.Value-rival.Value)
		}
	}
	return text + fmt.Sprintf("  %-10s %22.2f %14.2f %+11.2f\n", "total", a.Score, a.Rival.Score, a.Score-a.Rival.Score)
}
