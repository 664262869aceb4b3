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
		"games.0.costliest.blue.2", "games.0.costliest.red.0", "players.1.meanCost", "games.0.lostOn",
		"players.0.losses.0.games", "players.0.losses.0.example.turn")
	hasFields[string](t, text, turn+"blue.better", turn+"red.better", "players.1.name", turn+"blue.grade",
		"players.0.losses.0.cause")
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
	var total float64
	phases, kinds := map[string]float64{}, map[string]float64{}
	for i, g := range report.Games {
		for _, turn := range g.Turns {
			verdict := turn.Verdict(sideNamed([]string{"blue", "red"}[i]))
			if turns++; verdict.SameAs != 0 {
				continue
			}
			total += verdict.Cost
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
	if !worst.LostGame || !strings.HasPrefix(worst.Link, "https://example.com/#") ||
		!strings.HasSuffix(worst.Link, "&side="+worst.Side) {
		t.Errorf("the worst turn is %+v", worst)
	}
	linked := succeed(t, "", "review", worst.Link, "--effort", "1", "--json")
	if field(t, linked, "games.0.turns.0."+worst.Side+".cost") != worst.Cost ||
		succeed(t, "", "step", worst.Link) != succeed(t, "", "step", worst.File, "--turn", strconv.Itoa(worst.Turn)) {
		t.Errorf("the link does not open turn %d: %s", worst.Turn, linked)
	}
	says(t, succeed(t, "", args...), "random won 0, drew 0 and lost 2 of 2 games", "greedy won 2",
		"random lost it on turn", random.Losses[0].Text, "At first contact", worst.Link, worst.File, worst.Better)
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
	says(t, text, "random (blue) against greedy (red)", "\n   1  ", "lost the game", "why:", "played:", "better:")
	if strings.Contains(text, "link:") {
		t.Errorf("there are links in\n%s", text)
	}
}

func TestAGameThatTheCountdownEndedWasLostByStalling(t *testing.T) {
	says(t, succeed(t, "", "review", sample("faults/lost-by-countdown.json"), "--effort", "1"),
		"staller lost it on turn 135: it stalled", "a win became a loss", "1 turn left on the countdown")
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

func TestTheGamesToWatchHaveTodaysReviews(t *testing.T) {
	t.Chdir(filepath.Join("..", "..", "site", "src", "playground", "start", "games"))
	const name = "block"
	stored, err := os.ReadFile(name + ".review.json")
	if err != nil {
		t.Fatal(err)
	}
	if succeed(t, "", "review", "--json", name+".game.json") != string(stored) {
		t.Error("the stored review is out of date: run `make watch`")
	}
}
