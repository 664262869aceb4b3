package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type evaluateCommand struct {
	source
	Side     string  `enum:"blue,red" default:"blue" help:"Whose view to take: ${enum}."`
	Effort   *int    `placeholder:"N" help:"How hard to search. The default is 30, and a unit is about a millisecond."`
	Commands *string `placeholder:"CMDS" help:"A line of that side's, to value beside the best."`
	JSON     bool    `name:"json" help:"Print JSON."`
}

func (e evaluateCommand) Run(c console) error {
	_, effort, err := thinking{Effort: e.Effort}.bounds()
	if err != nil {
		return err
	}
	if e.Commands != nil && *e.Commands == "" {
		return errors.New("--commands is empty; WAIT is the line that does nothing")
	}
	pos, _, err := e.load(c)
	if err != nil {
		return err
	}
	side := sideNamed(e.Side)
	evaluation, err := core.Evaluate(pos, core.EvaluateSettings{Side: side, Effort: effort, Commands: *cmp.Or(e.Commands, new(""))})
	if err != nil {
		return err
	}
	if e.JSON {
		return c.printJSON(evaluation)
	}
	return c.print(describeEvaluation(pos, side, evaluation))
}

func describeEvaluation(pos game.Position, side game.Side, e core.Evaluation) string {
	var text strings.Builder
	if e.Exact {
		fmt.Fprintf(&text, "Turn %d, for %v: %+.0f tiles at the end. The result is exact.\n", pos.Turn, side, e.Margin)
	} else {
		fmt.Fprintf(&text, "Turn %d, for %v: about %+.1f tiles at the end, and a chance of winning of %s.\n", pos.Turn, side, e.Margin, percent(e.WinChance, e.Exact))
	}
	text.WriteString("\nBest turns:\n")
	for _, candidate := range e.Candidates {
		fmt.Fprintf(&text, "  %+6.1f  %s\n", candidate.Margin, candidate.Commands)
	}
	if e.Yours != nil {
		fmt.Fprintf(&text, "\nYours: %+.1f, which costs %.1f tiles.\n", *e.Yours, e.Margin-*e.Yours)
	}
	if len(e.Recyclers) > 0 {
		describeRecyclers(&text, side, e.Recyclers)
	}
	return text.String()
}

func describeRecyclers(text *strings.Builder, side game.Side, sites []core.RecyclerSite) {
	const shown = 8
	sites = slices.SortedStableFunc(slices.Values(sites), func(a, b core.RecyclerSite) int { return cmp.Compare(b.Change, a.Change) })
	fmt.Fprintf(text, "\nRecyclers:\n  %-6s %6s %6s %6s  %s\n", "tile", "change", "margin", "matter", "turns to grass")
	for _, site := range sites[:min(len(sites), shown)] {
		owners := map[string]int{}
		for _, owner := range site.Owners {
			owners[owner]++
		}
		fmt.Fprintf(text, "  %-6s %+6.1f %+6.1f %6d  %d yours, %d the foe's, %d nobody's\n", fmt.Sprintf("%d,%d", site.X, site.Y),
			site.Change, site.Margin, site.Matter, owners[side.String()], owners[side.Other().String()], owners[game.Nobody.String()])
	}
	if len(sites) > shown {
		fmt.Fprintf(text, "  and %d more, which --json lists\n", len(sites)-shown)
	}
}

// percent rounds to certainty only if the result is exact.
func percent(chance float64, exact bool) string {
	if !exact {
		chance = min(max(chance, .01), .99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
