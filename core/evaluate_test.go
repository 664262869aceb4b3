package core_test

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/fixture"
)

var quick = core.Stage{Quick: true}

func evaluationOf(t testing.TB, pos game.Position, settings core.EvaluateSettings) core.Evaluation {
	t.Helper()
	evaluation, err := core.Evaluate(pos, settings)
	if err != nil {
		t.Fatal(err)
	}
	return evaluation
}

func TestASealedBoardIsExact(t *testing.T) {
	for _, c := range []struct {
		name, board string
		margin      float64
		chance      float64
	}{
		{"land still to paint", "8b1 8 8 . 8r1 8", 1, 1},
		{"a draw", "8b 8 . 8r 8", 0, .5},
		{"a recycler that eats its neighbour", "4b 8b 8r* 9r 9 9", -2, 0},
		{"an island that nobody reaches", "8b 8b . 8 8 8 . 8r", 1, 1},
		{"a game that is over", "8b 8 8 .", 1, 1},
	} {
		pos := typed(c.board)
		blue, red := evaluationOf(t, pos, core.EvaluateSettings{}), evaluationOf(t, pos,
			core.EvaluateSettings{Side: game.Red})
		if !blue.Exact || blue.Margin != c.margin || blue.WinChance != c.chance || !red.Exact || red.Margin != -c.margin ||
			red.WinChance != 1-c.chance {
			t.Errorf("%s: Blue has %+v and Red %+v; want exactly %v", c.name, blue, red, c.margin)
		}
	}
}

func TestOnlyWhatIsCertainIsCalledExact(t *testing.T) {
	for name, board := range map[string]string{
		"the sides can meet":   "8b9 8b 8b 8b 8b 8b 8 8r",
		"no time to paint":     "turn 199\n8b1 8 8 8 8 . 8r",
		"grass after the game": "turn 198\n8b 8b* 9b . 8r",
	} {
		if e := evaluationOf(t, typed(board), core.EvaluateSettings{}); e.Exact || e.WinChance <= 0 || e.WinChance >= 1 {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestAnExactResultComesTrue(t *testing.T) {
	sealed := 0
	for seed := range int64(6) {
		best := level(t, "best", 1, seed)
		doc := playGame(t, core.Map(seed, core.Wood), best, best)
		for _, pos := range doc.Positions[:len(doc.Turns)] {
			if e := evaluationOf(t, pos, core.EvaluateSettings{Effort: 1, Stage: quick}); e.Exact {
				if sealed++; e.Margin != finalMargin(doc) {
					t.Errorf("seed %d ends at %v, not %v, from\n%s", seed, finalMargin(doc), e.Margin, core.BoardText(pos))
				}
				break
			}
		}
	}
	if sealed < 4 {
		t.Errorf("only %d boards were sealed", sealed)
	}
}

func TestCandidatesAreLegalAndInOrder(t *testing.T) {
	for i, pos := range midGames(t)[:6] {
		side := game.Side(i % 2)
		e := evaluationOf(t, pos, core.EvaluateSettings{Side: side, Effort: 1, NoRecyclers: true})
		byMargin := func(a, b core.Candidate) int {
			return cmp.Or(cmp.Compare(b.WinChance, a.WinChance), cmp.Compare(b.Margin, a.Margin))
		}
		if len(e.Candidates) > 3 || e.Candidates[0].Margin != e.Margin || !slices.IsSortedFunc(e.Candidates, byMargin) {
			t.Errorf("position %d: got %+v", i, e)
		}
		var seen []string
		for _, candidate := range e.Candidates {
			next := core.BoardText(playAlone(t, pos, side, candidate.Commands))
			if slices.Contains(seen, next) {
				t.Errorf("position %d: two of %+v come to the same", i, e.Candidates)
			}
			if slices.Contains(seen, candidate.Apart.Text) {
				t.Errorf("position %d: two of %+v have one name", i, e.Candidates)
			}
			seen = append(seen, next, candidate.Apart.Text)
			again := evaluationOf(t, pos, core.EvaluateSettings{
				Side: side, Effort: 1, NoRecyclers: true, Commands: candidate.Commands,
			})
			if *again.Yours != candidate.Margin || again.Verdict.After != candidate.WinChance {
				t.Errorf("position %d: %+v is worth %v when it is given", i, candidate, *again.Yours)
			}
		}
	}
}

func TestAnEvaluationRepeatsWhateverTheColours(t *testing.T) {
	for i, pos := range midGames(t)[:4] {
		settings := core.EvaluateSettings{Effort: 2}
		first := evaluationOf(t, pos, settings)
		done := 0
		settings.Progress = func(spent, _ int) { done = spent }
		if again := evaluationOf(t, pos, settings); !reflect.DeepEqual(again, first) || done != 2 && !first.Exact {
			t.Errorf("position %d: got %+v and then %+v, with progress up to %d", i, first, again, done)
		}
		swapped := evaluationOf(t, pos.Swapped(), core.EvaluateSettings{Side: game.Red, Effort: 2})
		if swapped.Margin != first.Margin || swapped.WinChance != first.WinChance ||
			!reflect.DeepEqual(swapped.Candidates, first.Candidates) {
			t.Errorf("position %d: got %+v as Blue and %+v as Red", i, first, swapped)
		}
	}
}

func TestAMirroredBoardGetsTheSameJudgement(t *testing.T) {
	for i, pos := range midGames(t)[:4] {
		mirrored := pos.Clone()
		for row := range slices.Chunk(mirrored.Tiles, pos.Width) {
			slices.Reverse(row)
		}
		settings := core.EvaluateSettings{Effort: 1, Commands: "WAIT"}
		want, got := evaluationOf(t, pos, settings), evaluationOf(t, mirrored, settings)
		for _, row := range got.Ownership {
			slices.Reverse(row)
		}
		if got.Judgement != want.Judgement || *got.Yours != *want.Yours || !reflect.DeepEqual(got.Ownership, want.Ownership) {
			t.Errorf("position %d: got %+v, and %+v in the mirror", i, want.Judgement, got.Judgement)
		}
	}
}

func TestAJudgeAnswersAlikeWhateverWasAskedBefore(t *testing.T) {
	pos, settings := midGames(t)[1], core.EvaluateSettings{Effort: 1, Commands: "WAIT"}
	judge, _ := core.NewJudge(pos, 1)
	_, _ = judge.Evaluate(core.EvaluateSettings{Side: game.Red, Stage: core.Stage{PlayOuts: 5}})
	_, _ = judge.Line(game.Blue, "WAIT")
	if got, err := judge.Evaluate(settings); err != nil || !reflect.DeepEqual(got, evaluationOf(t, pos, settings)) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestOwnershipAndTheReplyAreFromTheSidesView(t *testing.T) {
	e := evaluationOf(t, typed("8b1 8 . 8 8r"), core.EvaluateSettings{Side: game.Red})
	if !reflect.DeepEqual(e.Ownership, [][]float64{{-1, -1, 0, 1, 1}}) || e.Reply != "" {
		t.Errorf("got %+v", e)
	}
	pos := typed("matter 0 0\n8b 8b 8b 8b2 8r2 8r\n8b 8b 8b . . 8r")
	const careless = "MOVE 2 3 0 2 0"
	judge, _ := core.NewJudge(pos, 0)
	line, err := judge.Line(game.Blue, careless)
	reply := evaluationOf(t, pos, core.EvaluateSettings{Commands: careless}).Reply
	if err != nil || len(line) != 5 || line[0] != [2]string{careless, reply} || !strings.HasSuffix(reply, " 4 0 3 0") {
		t.Errorf("the reply is %q, and the line %q, %v", reply, line, err)
	}
}

func TestASealIsTheCheapestThatWins(t *testing.T) {
	gate, none := []core.XY{{3, 0}}, []core.XY{}
	for board, want := range map[string]*core.Seal{
		"9b 9b 9b 4b 9r9 9r": {Builds: gate, Price: 10, Ceded: none, Own: 3, Foe: 2},
		"9b 9b 9b 4b 9b1 9r": {Builds: gate, Price: 10, Ceded: []core.XY{{4, 0}}, Own: 3, Foe: 2},
		"9b 4b 9r\n9b 4b 9r": {Builds: []core.XY{{1, 0}, {1, 1}}, Price: 20, Ceded: none, Own: 2, Foe: 2},
		"9b 9b . 9r":         {Builds: none, Ceded: none, Own: 2, Foe: 1},
		"9b1 9r1":            nil,
	} {
		judge, _ := core.NewJudge(typed(board), 0)
		if got, err := judge.Seal(game.Blue); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", board, got, err)
		}
	}
}

func TestOddPositionsAreJudged(t *testing.T) {
	for n := range 30 {
		pos, shape := fixture.Odd(n)
		side := game.Side(n % 2)
		err := checkChoice(pos, side, func() (string, error) {
			e, err := core.Evaluate(pos, core.EvaluateSettings{Side: side, Effort: 1, Commands: "WAIT"})
			if err != nil {
				return "", err
			}
			if !(e.WinChance >= 0 && e.WinChance <= 1 && *e.Yours <= e.Margin) {
				t.Errorf("position %d (%s): got %+v", n, shape, e)
			}
			return e.Candidates[0].Commands, nil
		})
		if err != nil {
			t.Errorf("position %d (%s): %v", n, shape, err)
		}
	}
}

func TestEvaluateNamesWhatIsWrong(t *testing.T) {
	for want, settings := range map[string]core.EvaluateSettings{
		"the effort is -1":     {Effort: -1},
		"the effort is 100001": {Effort: core.MaxEffort + 1},
		"1001 play-outs":       {Stage: core.Stage{PlayOuts: core.MaxPlayOuts + 1}},
		"JUMP":                 {Commands: "JUMP"},
		"side":                 {Side: game.Nobody},
	} {
		if _, err := core.Evaluate(typed("8b 8r"), settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v; want %q", settings, err, want)
		}
	}
	if _, err := core.Evaluate(game.Position{}, core.EvaluateSettings{}); err == nil {
		t.Error("a position with no tiles is evaluated")
	}
}

func TestOrdersThatTheRulesSkipAreNamed(t *testing.T) {
	settings := core.EvaluateSettings{Side: game.Red, Effort: 1, Commands: "SPAWN 1 2 0;SPAWN 1 2 0"}
	want := []core.SkippedOrder{{Command: "SPAWN 1 2 0", Reason: "noMatter", Why: "there is not enough matter"}}
	if got := evaluationOf(t, typed("8b1 8 8r"), settings).Skipped; !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}
