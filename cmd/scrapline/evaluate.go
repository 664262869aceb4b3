package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type evaluateCommand struct {
	source
	Side     string  `enum:"blue,red" default:"blue" help:"Whose view to take: ${enum}."`
	Effort   *int    `placeholder:"N" help:"How hard to search. The default is 8."`
	Quick    bool    `help:"Make no play-outs."`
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
	settings := core.EvaluateSettings{
		Side: side, Effort: effort, Stage: core.Stage{Quick: e.Quick}, Commands: *cmp.Or(e.Commands, new("")),
	}
	clearBar := func() {}
	// A bar for less would only flicker.
	const longEffort = 100
	if effort >= longEffort {
		settings.Progress, clearBar = followProgress(c, "units of effort", "searching")
	}
	evaluation, err := core.Evaluate(pos, settings)
	clearBar()
	if err != nil {
		return err
	}
	for _, skip := range evaluation.Skipped {
		c.warn("%v's %s is skipped: %s", side, skip.Command, skip.Why)
	}
	if e.JSON {
		return c.printJSON(evaluation)
	}
	return c.print(describeEvaluation(pos, side, evaluation))
}

func describeEvaluation(pos game.Position, side game.Side, e core.Evaluation) string {
	var text strings.Builder
	fmt.Fprintf(&text, "Turn %d: %v %s\n\nBest turns, with %v's chance and margin after each:\n",
		pos.Turn, side, describeProspects(e), side)
	for _, candidate := range e.Candidates {
		fmt.Fprintf(&text, "  %4s %4s  %s: %s\n",
			percent(candidate.WinChance, e.Exact), whole(candidate.Margin), candidate.Apart.Text, candidate.Commands)
	}
	if e.Yours != nil {
		fmt.Fprintf(&text, "\nYour turn gives %s and %s: %s.\n",
			percent(e.Verdict.After, e.Exact), whole(*e.Yours), describeVerdict(e.Verdict))
		for _, mistake := range e.Verdict.Why {
			fmt.Fprintf(&text, "  why:   %s\n", mistake.Text)
		}
		fmt.Fprintf(&text, "  reply: %s\n", e.Reply)
	}
	if len(e.Recyclers) > 0 {
		describeRecyclers(&text, side, e.Recyclers)
	}
	return text.String()
}

func describeProspects(e core.Evaluation) string {
	switch {
	case !e.Proved:
		return fmt.Sprintf("has a chance of winning of %s, and can expect a final margin of %s ± %d tiles.",
			percent(e.WinChance, false), whole(e.Margin), e.Doubt)
	case !e.Exact:
		return fmt.Sprintf("has a proved %s, and can expect a final margin of %s ± %d tiles.",
			e.Standing, whole(e.Margin), e.Doubt)
	case e.Margin > 0:
		return fmt.Sprintf("wins by %s. The result is exact.", counted(int(e.Margin), "tile"))
	case e.Margin < 0:
		return fmt.Sprintf("loses by %s. The result is exact.", counted(int(-e.Margin), "tile"))
	default:
		return "draws. The result is exact."
	}
}

func describeRecyclers(text *strings.Builder, side game.Side, sites []core.RecyclerSite) {
	const shown = 8
	sites = slices.SortedStableFunc(slices.Values(sites), func(a, b core.RecyclerSite) int {
		return cmp.Compare(b.Change, a.Change)
	})
	text.WriteString("\nRecyclers, by the change in the margin if one is built:\n")
	text.WriteString("  tile   change  matter  tiles turned to grass\n")
	for _, site := range sites[:min(len(sites), shown)] {
		fmt.Fprintf(text, "  %-6s %6s  %6d  %s\n",
			fmt.Sprintf("%d,%d", site.X, site.Y), signed(site.Change), site.Matter, describeGrass(side, site.Owners))
	}
	if len(sites) > shown {
		fmt.Fprintf(text, "  and %d more, which --json lists\n", len(sites)-shown)
	}
}

func describeGrass(side game.Side, owners []string) string {
	tiles := map[string]int{}
	for _, owner := range owners {
		tiles[owner]++
	}
	var parts []string
	for _, owner := range []game.Side{side, side.Other(), game.Nobody} {
		if count := tiles[owner.String()]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d of %v's", count, owner))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), "none that would have lasted")
}

// whole writes tiles as a whole number, with no sign on nothing.
func whole(tiles float64) string {
	if count := int(math.Round(tiles)); count != 0 {
		return fmt.Sprintf("%+d", count)
	}
	return "0"
}

// signed writes tiles to a tenth, with no sign on nothing.
func signed(tiles float64) string {
	if text := fmt.Sprintf("%+.1f", tiles); text[1:] != "0.0" {
		return text
	}
	return "0.0"
}

func counted(count int, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}

// percent rounds to certainty only if the result is exact.
func percent(chance float64, exact bool) string {
	if !exact {
		chance = min(max(chance, .01), .99)
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}
