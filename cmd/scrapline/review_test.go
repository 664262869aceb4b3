package main

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

// savedMatch is a folder of two short games.
func savedMatch(t *testing.T) string {
	folder := t.TempDir()
	succeed(t, "", "arena", "random", "greedy", "--games", "2", "--seed", "1", "--effort", "1", "--save", folder)
	return folder
}

func TestReviewKeepsItsJSONNamesAndRepeats(t *testing.T) {
	args := []string{"review", savedMatch(t), "--effort", "1", "--json"}
	text := succeed(t, "", args...)
	const turn = "games.1.turns.0."
	hasFields[float64](t, text, turn+"turn", turn+"margin", turn+"winChance", turn+"blue.cost", turn+"red.cost",
		"games.0.costliest.blue.2", "games.0.costliest.red.0", "players.1.meanCost")
	hasFields[string](t, text, turn+"blue.better", turn+"red.better", "players.1.name")
	if succeed(t, "", args...) != text {
		t.Error("a second review differs")
	}
}

func TestAFolderIsSummedUpByPlayer(t *testing.T) {
	args := []string{"review", savedMatch(t), "--effort", "1", "--base", "https://example.com/"}
	var report reviewReport
	if err := json.Unmarshal([]byte(succeed(t, "", append(args, "--json")...)), &report); err != nil {
		t.Fatal(err)
	}
	if len(report.Players) != 2 || report.Players[0].Name != "random" ||
		report.Players[0].MeanCost <= report.Players[1].MeanCost {
		t.Fatalf("the players are %+v", report.Players)
	}
	// It was Blue in the first game and Red in the second.
	random, turns := report.Players[0], 0
	var total, dearest float64
	phases, kinds := map[string]float64{}, map[string]float64{}
	for i, g := range report.Games {
		for _, turn := range g.Turns {
			verdict := turn.Verdict(sideNamed([]string{"blue", "red"}[i]))
			turns, total, dearest = turns+1, total+verdict.Cost, max(dearest, verdict.Cost)
			if phases[turn.Phase] += verdict.Cost / 2; len(verdict.Why) > 0 {
				kinds[verdict.Why[0].Kind] += verdict.Cost / 2
			}
		}
	}
	if math.Abs(random.MeanCost-total/float64(turns)) > .006 || random.Games != 2 || random.Turns != turns {
		t.Errorf("got %+v; want %v tiles over %d turns", random, total, turns)
	}
	checkLosses(t, random.Phases, phases)
	checkLosses(t, random.Kinds, kinds)

	worst := random.Worst[0]
	if worst.Cost != dearest || !strings.HasPrefix(worst.Link, "https://example.com/#") {
		t.Errorf("the worst turn is %+v; want one that costs %v", worst, dearest)
	}
	linked := succeed(t, "", "review", worst.Link, "--effort", "1", "--json")
	if field(t, linked, "games.0.turns.0."+worst.Side+".cost") != dearest ||
		succeed(t, "", "step", worst.Link) != succeed(t, "", "step", worst.File, "--turn", strconv.Itoa(worst.Turn)) {
		t.Errorf("the link does not open turn %d: %s", worst.Turn, linked)
	}
	says(t, succeed(t, "", args...), "random loses", "greedy loses", "of 2 games", worst.Link, worst.File,
		worst.Why[0].Text, worst.Better,
		"It loses most in the "+random.Phases[0].Name+", and by its "+random.Kinds[0].Name)
}

func checkLosses(t *testing.T, got []loss, want map[string]float64) {
	t.Helper()
	for i, l := range got {
		if math.Abs(l.Cost-want[l.Name]) > .006 || i > 0 && l.Cost > got[i-1].Cost {
			t.Errorf("got %v; want %v, the dearest first", got, want)
		}
	}
	if len(got) != len(want) || len(got) == 0 {
		t.Errorf("got %v; want %v", got, want)
	}
}

func TestALoneGameIsChartedTurnByTurn(t *testing.T) {
	text := succeed(t, "", "review", filepath.Join(savedMatch(t), "seed1-blue.json"), "--effort", "1")
	says(t, text, "random (blue) against greedy (red)", "blue's cost  red's cost", "\n   1  ", "why:", "played:",
		"better:", "link:")
	if marks := strings.Count(text, "*") - strings.Count(text, "* marks"); marks != 6 {
		t.Errorf("%d turns are marked in\n%s", marks, text)
	}
}

func TestALogGetsTheChartAlone(t *testing.T) {
	args := []string{"review", sample("pasted/several-turns.txt"), "--effort", "1"}
	text := succeed(t, "", args...)
	if says(t, text, "the chart alone", "\n   7  "); strings.Contains(text, "cost") {
		t.Errorf("a log has costs:\n%s", text)
	}
	text = succeed(t, "", append(args, "--json")...)
	hasFields[float64](t, text, "games.0.turns.6.margin", "games.0.turns.6.winChance")
	if says(t, text, `"costliest":{"blue":[],"red":[]}`, `"players":[]`); strings.Contains(text, `"cost"`) {
		t.Errorf("a log has costs: %s", text)
	}
}

func TestAnUnreadableFileIsNamedAndTheRestGoOn(t *testing.T) {
	folder := savedMatch(t)
	for _, name := range []string{"broken.json", ".DS_Store"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(`{"outputs": [`), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	args := []string{"review", "missing.json", folder, "--effort", "1"}
	got := runWith(t.Context(), "", args...)
	says(t, got.err, "missing.json", "broken.json")
	if says(t, got.out, "of 2 games"); got.status != exitError || strings.Contains(got.err, ".DS_Store") {
		t.Errorf("got %+v", got)
	}
	text := runWith(t.Context(), "", append(args, "--json")...).out
	if len(field(t, text, "games").([]any)) != 2 || field(t, text, "unread.0.file") != "missing.json" ||
		field(t, text, "unread.1.file") != filepath.Join(folder, "broken.json") {
		t.Errorf("the unread files are %v", field(t, text, "unread"))
	}
}
