package main

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// report writes the tables of docs/review.md.
func report(samples []sample) string {
	var text strings.Builder
	text.WriteString("| turn | positions | Brier score | margin's mean error |\n|---|---|---|---|\n")
	for _, turns := range [][]int{{6}, {10}, {15}, {20}, {6, 10, 15, 20}} {
		t := tallyOf(samples, func(s *sample) bool { return slices.Contains(turns, s.pos.Turn) })
		fmt.Fprintf(&text, "| %s | %.0f | %.3f | %.1f |\n",
			strings.ReplaceAll(strings.Trim(fmt.Sprint(turns), "[]"), " ", ", "), t.count, t.brier/t.count, t.miss/t.count)
	}
	text.WriteString("\n| the favourite's chance | positions | said | won | margin said | final margin |\n")
	text.WriteString("|---|---|---|---|---|---|\n")
	row := func(label string, counts func(*sample) bool) {
		if t := tallyOf(samples, counts); t.count > 0 {
			fmt.Fprintf(&text, "| %s | %.0f | %.0f%% | %.0f%% | %+.1f | %+.1f |\n",
				label, t.count, 100*t.said/t.count, 100*t.won/t.count, t.margin/t.count, t.result/t.count)
		}
	}
	for tenth := 5; tenth < 10; tenth++ {
		row(fmt.Sprintf("%d0 to %d0%%", tenth, tenth+1), func(s *sample) bool {
			return !s.prospects.Exact && min(int(10*max(s.prospects.Chance, 1-s.prospects.Chance)), 9) == tenth
		})
	}
	row("exact, and no draw", func(s *sample) bool { return s.prospects.Exact && s.prospects.Margin != 0 })
	return text.String()
}

// tally is sums over positions, each from the view of its favourite.
type tally struct{ count, brier, miss, said, won, margin, result float64 }

func tallyOf(samples []sample, counts func(*sample) bool) (t tally) {
	for _, s := range samples {
		if !counts(&s) {
			continue
		}
		chance, margin := float64(s.prospects.Chance), float64(s.prospects.Margin)
		if chance < .5 {
			chance, margin, s.result = 1-chance, -margin, -s.result
		}
		t = tally{
			t.count + 1, t.brier + square(chance-s.won()), t.miss + math.Abs(margin-s.result),
			t.said + chance, t.won + s.won(), t.margin + margin, t.result + s.result,
		}
	}
	return t
}
