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
	evaluation, err := core.Evaluate(pos, core.EvaluateSettings{Effort: 1, NoRecyclers: true})
	return err == nil && evaluation.Exact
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
	if len(review.Turns) != len(doc.Turns) || len(counted) != len(doc.Turns) || counted[len(counted)-1] != 0 {
		t.Fatalf("of %d turns, %d are reviewed, and the progress is %v", len(doc.Turns), len(review.Turns), counted)
	}
	if !reflect.DeepEqual(review, reviewOf(t, doc, core.ReviewSettings{Effort: 1})) {
		t.Error("a second review differs")
	}
	var costs, marked []float64
	for i, turn := range review.Turns {
		if costs = append(costs, turn.Blue.Cost); turn.Turn != i+1 || turn.Blue.Cost < 0 || turn.Red.Cost < 0 {
			t.Errorf("entry %d is %+v", i, turn)
		}
		playAlone(t, doc.Positions[i], game.Red, turn.Red.Better)
	}
	for _, turn := range review.Costliest.Blue {
		marked = append(marked, costs[turn-1])
	}
	slices.Sort(costs)
	if slices.Reverse(costs); !slices.Equal(marked, costs[:3]) {
		t.Errorf("the costliest turns cost %v, of %v", marked, costs)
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
	doc, settings := smallGame(t), core.ReviewSettings{Effort: 1}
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
		{gate, "MOVE 1 0 0 1 0", "gave 1 command that the rules skip"},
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
		9b 9b 9b 9b6 4b 4r 9r 9r 9r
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
