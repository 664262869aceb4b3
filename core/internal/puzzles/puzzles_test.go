package main

import (
	"cmp"
	"slices"
	"testing"
)

func committed(t *testing.T) []*puzzle {
	t.Helper()
	puzzles, err := load("../../../site/src/practice/puzzles.json")
	if err != nil {
		t.Fatal(err)
	}
	return puzzles
}

func TestThereAreAHundredFromEasyToHard(t *testing.T) {
	puzzles, ids, counts := committed(t), map[string]bool{}, map[theme]int{}
	for _, p := range puzzles {
		ids[p.ID] = true
		counts[p.Theme]++
	}
	if len(puzzles) < 100 || len(ids) != len(puzzles) {
		t.Errorf("%d puzzles have %d ids", len(puzzles), len(ids))
	}
	if slices.ContainsFunc(themes, func(each theme) bool { return counts[each] < 8 }) {
		t.Errorf("a theme has few puzzles: %v", counts)
	}
	if !slices.IsSortedFunc(puzzles, func(a, b *puzzle) int { return cmp.Compare(a.Difficulty, b.Difficulty) }) {
		t.Error("they are not in order of difficulty")
	}
}

// A change to the bot or the judge can fail this. `make puzzles` then replaces those that it has spoilt.
func TestEachAnswerIsAcceptedAndNoneStartsSolved(t *testing.T) {
	for _, p := range committed(t) {
		if err := p.check(); err != nil {
			t.Errorf("%s: %v", p.ID, err)
		}
	}
}

func TestAWrongAnswerIsFoundOut(t *testing.T) {
	puzzles := committed(t)
	for _, each := range themes {
		p := puzzles[slices.IndexFunc(puzzles, func(p *puzzle) bool { return p.Theme == each })]
		if p.Answer = "WAIT"; slices.Contains(routeThemes, each) {
			p.Answer = "none"
		}
		if p.check() == nil {
			t.Errorf("%s passes with no answer", p.ID)
		}
	}
}
