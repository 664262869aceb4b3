package core_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// player gives a side's line.
type player func(game.Position, game.Side) string

func level(t testing.TB, name string, effort int, seed int64) player {
	bot, err := core.NewBot(core.BotSettings{Level: name, Effort: effort, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return func(pos game.Position, side game.Side) string {
		plan, err := bot.Play(pos, side)
		if err != nil {
			t.Fatal(err)
		}
		return plan.Commands
	}
}

func playGame(t testing.TB, pos game.Position, blue, red player) core.Document {
	return playUntil(t, pos, blue, red, func(game.Position) bool { return false })
}

func isSealed(pos game.Position) bool {
	turn, err := core.ReviewTurn(pos, "", "", core.ReviewSettings{Effort: 1, Quick: true})
	return err == nil && turn.Exact
}

func playUntil(t testing.TB, pos game.Position, blue, red player, enough func(game.Position) bool) core.Document {
	doc := core.Document{Form: core.FormReplay, Positions: []game.Position{pos}}
	for doc.Ending == "" && !enough(pos) {
		lines := [2]string{blue(pos, game.Blue), red(pos, game.Red)}
		turn, err := core.Step(pos, lines[game.Blue], lines[game.Red])
		if err != nil {
			t.Fatal(err)
		}
		pos, doc.Ending, doc.Scores = turn.Next, turn.Ending, &turn.Scores
		doc.Positions, doc.Turns = append(doc.Positions, pos), append(doc.Turns, core.Answers{Commands: lines})
	}
	return doc
}

func finalMargin(doc core.Document) float64 {
	return float64(doc.Scores[game.Blue] - doc.Scores[game.Red])
}

func reviewOf(t testing.TB, doc core.Document, settings core.ReviewSettings) core.GameReview {
	t.Helper()
	review, err := core.Review(doc, settings)
	if err != nil {
		t.Fatal(err)
	}
	return review
}

func verdictOnBlue(t *testing.T, pos game.Position, blue, red string) core.Verdict {
	t.Helper()
	turn, err := core.ReviewTurn(pos, blue, red, core.ReviewSettings{})
	if err != nil {
		t.Fatal(err)
	}
	return *turn.Blue
}

func smallGame(t *testing.T) core.Document {
	return playGame(t, core.Map(3, core.Wood), level(t, "nearest", 1, 1), level(t, "greedy", 1, 1))
}

func TestAReviewCoversEachTurnAndRepeats(t *testing.T) {
	doc := smallGame(t)
	var counted []int
	review := reviewOf(t, doc, core.ReviewSettings{
		Effort: 1, Progress: func(done, total int) { counted = append(counted, total-done) },
	})
	if len(review.Turns) != len(doc.Turns) || len(counted) < 2 || counted[len(counted)-1] != 0 {
		t.Fatalf("of %d turns, %d are reviewed, and the progress is %v", len(doc.Turns), len(review.Turns), counted)
	}
	if !reflect.DeepEqual(review, reviewOf(t, doc, core.ReviewSettings{Effort: 1})) {
		t.Error("a second review differs")
	}
	for i, turn := range review.Turns {
		if turn.Turn != i+1 || turn.Blue.Cost < 0 || turn.Red.Cost < 0 {
			t.Errorf("entry %d is %+v", i, turn)
		}
		playAlone(t, doc.Positions[i], game.Red, turn.Red.Better)
	}
	if review.LostOn == nil || review.Result.Loser() != game.Blue || review.Costliest.Blue[0] != *review.LostOn {
		t.Fatalf("the game is %+v, and the costliest turns %v", review.GameSummary, review.Costliest)
	}
	for _, turn := range review.Turns[*review.LostOn-1:] {
		if hasHope := turn.WinChance >= .45; hasHope != (turn.Turn == *review.LostOn) {
			t.Errorf("it was lost on turn %d, and turn %d has %v", *review.LostOn, turn.Turn, turn.WinChance)
		}
	}
}

func TestAReviewSaysWhatEvaluateDoes(t *testing.T) {
	doc, checked := smallGame(t), 0
	for i, turn := range reviewOf(t, doc, core.ReviewSettings{Effort: 1}).Turns[:10] {
		e := evaluationOf(t, doc.Positions[i], core.EvaluateSettings{
			Effort: 1, Stage: core.Stage{Quick: turn.PlayOuts == 0}, Commands: doc.Turns[i].Commands[game.Blue],
		})
		if e.Judgement != turn.Judgement || e.Candidates[0].Commands != turn.Blue.Better {
			t.Errorf("turn %d is %+v, and evaluates to %+v", turn.Turn, turn, e)
		}
		if turn.Blue.Checked && turn.Blue.SameAs == 0 {
			if checked++; !reflect.DeepEqual(e.Verdict, turn.Blue) {
				t.Errorf("turn %d gets %+v, and evaluates to %+v", turn.Turn, turn.Blue, e.Verdict)
			}
		} else if turn.Blue.Grade != "" {
			t.Errorf("turn %d has a grade without a check", turn.Turn)
		}
	}
	if checked == 0 {
		t.Error("no turn was checked")
	}
}

func TestGradesGoByTheResult(t *testing.T) {
	for board, want := range map[string]string{
		"8b1 4b 6b 6b . 8r 8r":       "a win became a loss",
		"8b1 4b 6b 6b . 8r":          "a win became a draw",
		"8b1 4b 6b 6b . 8r 8r 8r 8r": "a draw became a loss",
		"8b1 4b 6b 6b 9b 9b . 8r":    "",
	} {
		if v := verdictOnBlue(t, typed(board), "BUILD 2 0", "WAIT"); v.Text != want || (v.Grade == "") != (want == "") ||
			v.Cost != 3 {
			t.Errorf("%s: got %+v; want %q", board, v, want)
		}
	}
}

func TestWipingOutTheFoeCostsNothing(t *testing.T) {
	if v := verdictOnBlue(t, typed("matter 0 0\n8 8 8 8 8b5 8r"), "MOVE 5 4 0 5 0", "WAIT"); v.Cost != 0 || v.Grade != "" {
		t.Errorf("got %+v", v)
	}
}

func TestAChanceMissedOnTurnsRunningIsOneMistake(t *testing.T) {
	// Blue could seal a win on each turn, and Red never takes the gate.
	waits := saying("WAIT")
	doc := playUntil(t, typed("matter 10 90\n9b 9b 9b 9b 4b 9r9 9r"), waits, waits,
		func(pos game.Position) bool { return pos.Turn > 5 })
	review := reviewOf(t, doc, core.ReviewSettings{Effort: 2})
	if len(review.Costliest.Blue) != 1 || review.LostOn != nil {
		t.Fatalf("the costliest are %v, in %+v", review.Costliest, review.GameSummary)
	}
	for _, turn := range review.Turns {
		if marked := review.Costliest.Blue[0]; (turn.Blue.Grade != "") != (turn.Turn == marked) ||
			turn.Turn != marked && turn.Blue.SameAs != marked {
			t.Errorf("turn %d gets %+v", turn.Turn, turn.Blue)
		}
	}
}

func TestEachCauseOfALossIsTold(t *testing.T) {
	waits, best := saying("WAIT"), level(t, "best", 1, 1)
	for cause, c := range map[string]struct {
		board     string
		blue, red player
	}{
		"forfeited": {"8b1 8 8 8r1", saying("JUMP"), waits},
		"stalled":   {"8 8 8 8b1 . 8r 8r", waits, waits},
		"ateLand":   {"8b1 4b 6b 6b . 8r 8r", onTurn(1, saying("BUILD 2 0"), waits), waits},
		"lostRace":  {"8b 8b1 8 8 8 8 8 8 8r1 8r", onTurn(1, waits, onTurn(2, waits, best)), best},
		"brokenThrough": {
			"8b 8b 8b 8b 8b2 8r2 8r 8r 8r 8r",
			onTurn(1, saying("MOVE 2 4 0 3 0"), best), onTurn(1, saying("MOVE 2 5 0 4 0"), best),
		},
		"outFarmed": {"matter 0 200\n8b 8b 8b 8b1 8r9 8r 8r\n8b 8b 8b 8b1 8r9 8r 8r", level(t, "nearest", 1, 1), best},
	} {
		review := reviewOf(t, playGame(t, typed(c.board), c.blue, c.red), core.ReviewSettings{Effort: 1})
		players := core.Diagnose([]core.NamedGame{{File: "game", GameSummary: review.GameSummary}})
		if losses := players[0].Losses; len(losses) != 1 || losses[0].Cause != cause || players[1].Won != 1 ||
			losses[0].Example.Turn != *review.LostOn {
			t.Errorf("got %+v; want %s", players, cause)
		}
	}
}

func TestPhases(t *testing.T) {
	for want, board := range map[string]string{
		"opening": "8b1 8 8 8 8 8 8r1", "fight": "8b1 8 8r1", "endgame": "8b1 8 . 8r1",
	} {
		turn, err := core.ReviewTurn(typed(board), "", "", core.ReviewSettings{Effort: 1})
		if err != nil || turn.Phase != want {
			t.Errorf("%s: got %+v, %v; want the %s", board, turn, err, want)
		}
	}
}

func TestALogGetsTheChartAlone(t *testing.T) {
	doc, settings := smallGame(t), core.ReviewSettings{Effort: 1, Quick: true}
	want := reviewOf(t, doc, settings).Turns[:12]
	for i := range want {
		want[i].Blue, want[i].Red = nil, nil
	}
	got := reviewOf(t, core.Document{Positions: doc.Positions[:12]}, settings)
	if !slices.Equal(got.Turns, want) || len(got.Costliest.Blue)+len(got.Costliest.Red) > 0 {
		t.Errorf("got %+v; want %+v", got, want)
	}
}

// gate has one way in for Red's stack, by the empty tile 3,2.
const gate = `matter 10 10
	turn 9
	8b 8b 8b 8b1 8r1 8r 8r 8r
	8b 8b 8b 8b  .   8r 8r 8r
	8b 8b 8b 8b  8r2 8r 8r 8r
	8b 8b 8b 8b1 .   8r 8r 8r`

func TestLuckDoesNotChangeAVerdict(t *testing.T) {
	const careless = "MOVE 1 3 3 2 3"
	punished, spared := verdictOnBlue(t, typed(gate), careless, "MOVE 2 4 2 3 2"), verdictOnBlue(t, typed(gate), careless,
		"WAIT")
	if !reflect.DeepEqual(punished, spared) || spared.Cost < 1 {
		t.Errorf("got %+v when the foe attacks, and %+v when it waits", punished, spared)
	}
	if best := verdictOnBlue(t, typed(gate), spared.Better, "WAIT"); best.Cost != 0 || len(best.Why) > 0 {
		t.Errorf("the better turn gets %+v", best)
	}
}

func TestAVerdictSaysWhy(t *testing.T) {
	for _, c := range []struct{ board, line, want string }{
		{gate, "MOVE 1 3 3 2 3", "a recycler on 3,2 would have blocked 2 robots"},
		{"matter 0 0\n8b 8b 8b 8b2 8r2 8r\n8b 8b 8b . . 8r", "MOVE 2 3 0 2 0", "left 3,0 open to 2 robots"},
		{"8b1 4b 6b 6b . 8r", "BUILD 2 0", "the recycler on 2,0 turns 3 of your tiles to grass"},
		{"matter 10 0\n8b 8b 8b 8b1 8r2 8r", "SPAWN 2 3 0", "gave 1 command that the rules skip"},
		{"countdown 1\n8 8 8b1 . 8r 8r", "WAIT", "changed no tile while behind, with 1 turn left on the countdown"},
		{"matter 0 0\n8 8 2 8b1 . 8r 8r\n. . 5b* . . . .", "WAIT", "leaves 2 tiles unpainted, around 0,0"},
		{gate, "JUMP", "forfeited the game"},
		{"8 8 8 8 9 4b 9b1 8b . 8r", "BUILD 5 0", "the recycler on 5,0 cuts off 5 of your tiles"},
	} {
		verdict := verdictOnBlue(t, typed(c.board), c.line, "WAIT")
		if !slices.ContainsFunc(verdict.Why, func(m core.Mistake) bool { return m.Text == c.want }) {
			t.Errorf("%s: got %+v; want %q", c.line, verdict, c.want)
		}
	}
}

func TestNeitherSideIsToldToTradeItsChanceForTiles(t *testing.T) {
	// Either side can seal this board, and Blue then wins narrowly. While it is open, Blue's army is expected to win
	// by more.
	pos := typed(`matter 40 10
		turn 20
		9b 9b 9b 4b6 4b 4r 9r 9r 9r
		9b 9b 9b 9b  .  .  9r 9r 9r
		9b 9b 9b .   .  .  9r 9r 9r`)
	turn, err := core.ReviewTurn(pos, "BUILD 4 0", "SPAWN 1 5 0", core.ReviewSettings{})
	if err != nil {
		t.Fatal(err)
	}
	if turn.Blue.Cost != 0 || strings.Contains(turn.Red.Better, "BUILD 5 0") {
		t.Errorf("Blue seals a win and gets %+v; Red plays on and gets %+v", turn.Blue, turn.Red)
	}
}

func TestReviewNamesTheFirstTurnThatItCannotJudge(t *testing.T) {
	doc := core.Document{Positions: []game.Position{typed("8b 8r"), {Turn: 2}, {Turn: 3}}}
	if _, err := core.Review(doc, core.ReviewSettings{}); err == nil || !strings.HasPrefix(err.Error(), "turn 2: ") {
		t.Errorf("got %v", err)
	}
}
