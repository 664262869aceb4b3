package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scrapline/scrapline/core/arena"
)

// faultsShown keeps a bot that fails every game from filling the screen. The JSON has them all.
const faultsShown = 5

var playerLetters = [2]string{"A", "B"}

func describeMatch(r arena.Result) string {
	var text strings.Builder
	fmt.Fprintf(&text, "A: %s\nB: %s\n\n", r.Players[0], r.Players[1])
	if r.Interrupted {
		fmt.Fprintf(&text, "Interrupted; this is the result so far.\n")
	}
	fmt.Fprintf(&text, "Games:    %d (A won %d, drew %d, lost %d)\n", r.Games, r.Wins, r.Draws, r.Losses)
	if r.Games == 0 {
		return text.String()
	}
	fmt.Fprintf(&text, "Contest:  its limits would have forfeited %d of A's games and %d of B's\n",
		r.OverLimits[0], r.OverLimits[1])
	if from := r.From; from != nil {
		seat := func(games [3]int) string {
			return fmt.Sprintf("won %d, drew %d, lost %d", games[0], games[1], games[2])
		}
		fmt.Fprintf(&text, "From:     turn %d (as blue A %s; as red it %s)\n", from.Turn, seat(from.AsBlue), seat(from.AsRed))
	}
	fmt.Fprintf(&text, "Score:    %.1f%% (95%% interval: %.1f%% to %.1f%%)\n",
		100*r.Score, 100*r.Interval[0], 100*r.Interval[1])
	fmt.Fprintf(&text, "Margin:   %+.1f tiles a game\n", r.Margin)
	fmt.Fprintf(&text, "Forfeits: A %d, B %d\n", r.Forfeits[0], r.Forfeits[1])
	if t := r.Sequential; t != nil {
		verdict := map[string]string{
			"high": fmt.Sprintf("A's score is %.4g%% or more, rather than %.4g%%", 100*t.High, 100*t.Low),
			"low":  fmt.Sprintf("A's score is %.4g%% or less, rather than %.4g%%", 100*t.Low, 100*t.High),
		}[t.Verdict]
		fmt.Fprintf(&text, "Test:     %s (LLR %.2f, bounds ±%.2f)\n", cmp.Or(verdict, t.Verdict), t.LLR, t.Bound)
	}
	if r.Blocked != [2]int{} {
		fmt.Fprintf(&text, "Blocked:  A %d, B %d (moves that met a recycler built on the same turn)\n",
			r.Blocked[0], r.Blocked[1])
	}
	for i, skipped := range r.Skipped {
		for _, reason := range slices.Sorted(maps.Keys(skipped)) {
			fmt.Fprintf(&text, "Skipped:  %d of %s's commands: %s\n", skipped[reason], playerLetters[i], reason.Explain())
		}
	}
	describeTimes(&text, r)
	if len(r.Faults) > 0 {
		text.WriteString("\nForfeits:\n")
	}
	for _, f := range r.Faults[:min(len(r.Faults), faultsShown)] {
		fmt.Fprintf(&text, "  seed %d, A as %s, turn %d: %s %s\n", f.Seed, f.Side, f.Turns, f.Player, f.Detail)
	}
	if len(r.Faults) > faultsShown {
		fmt.Fprintf(&text, "  and %d more\n", len(r.Faults)-faultsShown)
	}
	if len(r.WorstLosses) > 0 {
		text.WriteString("\nA's worst losses:\n")
	}
	for _, g := range r.WorstLosses {
		line := fmt.Sprintf("  seed %d as %s: %d to %d on turn %d  %s",
			g.Seed, g.Side, g.Scores[0], g.Scores[1], g.Turns, g.File)
		text.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	return text.String()
}

func describeTimes(text *strings.Builder, r arena.Result) {
	fmt.Fprintf(text, "\n%-15s %8s %8s %8s %8s %8s  %s\n",
		"Time (ms)", "mean", "median", "99%", "99.9%", "max", "over the contest's limit")
	row := func(label string, t arena.Timing) {
		if t.Turns > 0 {
			fmt.Fprintf(text, "%-15s %8.1f %8.1f %8.1f %8.1f %8.1f  %d of %d\n",
				label, t.Mean, t.Median, t.P99, t.P999, t.Max, t.Late, t.Turns)
		}
	}
	for i, letter := range playerLetters {
		row(letter+", first turn", r.FirstTurn[i])
		row(letter+", later turns", r.LaterTurns[i])
	}
}
