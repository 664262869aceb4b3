package arena

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
)

func mustRun(t *testing.T, settings Settings) Result {
	t.Helper()
	result, err := Run(t.Context(), settings)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func levels(games int) Settings {
	return Settings{Players: [2]string{"best", "random"}, Games: games, Seed: 7, Effort: 1}
}

// wantSaved checks that a saved game opens, and ends as the result says.
func wantSaved(t *testing.T, g Game, players [2]string) {
	t.Helper()
	data, err := os.ReadFile(g.File)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := core.Read(data)
	if err != nil || len(doc.Warnings) > 0 {
		t.Fatal(err, doc.Warnings)
	}
	if g.Side == "red" {
		g.Scores[0], g.Scores[1], players[0], players[1] = g.Scores[1], g.Scores[0], players[1], players[0]
	}
	if *doc.Scores != g.Scores || len(doc.Turns) != g.Turns || doc.Names != players ||
		!reflect.DeepEqual(doc.Positions[0], core.Map(g.Seed, core.Standard)) {
		t.Errorf("%s is %q, %v in %d turns; want %q, %+v", g.File, doc.Names, doc.Scores, len(doc.Turns), players, g)
	}
}

func TestAMatchIsTheSumOfItsSeedRanges(t *testing.T) {
	whole := Settings{Players: [2]string{"random", "random"}, Games: 9, Seed: -2, Jobs: 3}
	first, second := whole, whole
	first.Games, second.Games, second.Seed, second.Jobs = 4, 5, 0, 1
	w, a, b := mustRun(t, whole), mustRun(t, first), mustRun(t, second)
	if w.Games != 9 || w.Wins+w.Draws+w.Losses != 9 || w.Wins != a.Wins+b.Wins || w.Losses != a.Losses+b.Losses ||
		w.LaterTurns[0].Turns != a.LaterTurns[0].Turns+b.LaterTurns[0].Turns || w.FirstTurn[1].Turns != 9 {
		t.Errorf("%+v\nis not\n%+v\nand\n%+v", w, a, b)
	}
	// A level against itself plays each seed's game twice, so it takes one point from every pair.
	if w.Pairs != [5]int{2: 4} {
		t.Errorf("the pairs are %v", w.Pairs)
	}
}

func TestWorstLossesAreSavedAndEarlierFilesKept(t *testing.T) {
	settings := Settings{
		Players: [2]string{"random", "random"}, Games: 16, Seed: 1, SaveDir: filepath.Join(t.TempDir(), "new"),
	}
	mustRun(t, settings)
	result := mustRun(t, settings)
	if files, _ := os.ReadDir(settings.SaveDir); len(files) != 32 || len(result.WorstLosses) != worstKept {
		t.Fatalf("%d files and %d worst losses", len(files), len(result.WorstLosses))
	}
	previous := math.MinInt
	for _, g := range result.WorstLosses {
		margin := g.Scores[0] - g.Scores[1]
		if margin >= 0 || margin < previous {
			t.Errorf("the worst losses are %+v", result.WorstLosses)
		}
		previous = margin
		wantSaved(t, g, settings.Players)
	}
}

func TestASequentialTestStopsEarlyWhateverTheJobs(t *testing.T) {
	settings := Settings{
		Players: [2]string{"random", "random"}, Games: 1000, Jobs: 1, Sequential: &Hypotheses{Low: .5, High: .7},
	}
	one := mustRun(t, settings)
	settings.Jobs = 4
	four := mustRun(t, settings)
	if one.Sequential.Verdict != "low" || one.Games > 40 || one.Interrupted || one.Games != four.Games ||
		*one.Sequential != *four.Sequential {
		t.Errorf("got %+v after %d games, and %+v after %d", one.Sequential, one.Games, four.Sequential, four.Games)
	}
}

func TestAnInterruptedMatchGivesItsResultSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	settings := levels(100000)
	settings.Progress = func(int, int, int) { interrupt() }
	result, err := Run(ctx, settings)
	if err != nil || !result.Interrupted || result.Games < 1 || result.Games > 1000 {
		t.Errorf("got %+v, %v", result, err)
	}
}

func TestBadSettings(t *testing.T) {
	for want, spoil := range map[string]func(*Settings){
		"at least 1 game":     func(s *Settings) { s.Games = 0 },
		"past the largest":    func(s *Settings) { s.Seed = math.MaxInt64 },
		"jobs":                func(s *Settings) { s.Jobs = -1 },
		"timeout":             func(s *Settings) { s.Timeout = -1 },
		"the lower first":     func(s *Settings) { s.Sequential = &Hypotheses{Low: .6, High: .5} },
		"cannot be empty":     func(s *Settings) { s.Players[1] = " " },
		"neither a level":     func(s *Settings) { s.Players[1] = "bets" },
		"cannot start":        func(s *Settings) { s.Players[1] = "no-such-bot --fast" },
		"no-such-option":      func(s *Settings) { s.Players[1] = "random:no-such-option" },
		"cannot save games: ": func(s *Settings) { s.SaveDir = "arena.go" },
	} {
		settings := levels(4)
		spoil(&settings)
		if _, err := Run(t.Context(), settings); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMoveThatTheFoeBlocksIsNoFaultOfTheMover(t *testing.T) {
	result := mustRun(t, Settings{Players: [2]string{"best", "greedy"}, Games: 4, Seed: 7, Effort: 1})
	if len(result.Skipped[0])+len(result.Skipped[1]) > 0 || result.Blocked[0] == 0 {
		t.Errorf("skipped %v, blocked %v", result.Skipped, result.Blocked)
	}
}
