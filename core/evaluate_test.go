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
			if e := evaluationOf(t, pos, core.EvaluateSettings{Effort: 1, NoRecyclers: true}); e.Exact {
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
	for i, pos := range midGames(t)[:8] {
		side := game.Side(i % 2)
		e := evaluationOf(t, pos, core.EvaluateSettings{Side: side, Effort: 3, NoRecyclers: true})
		byMargin := func(a, b core.Candidate) int { return cmp.Compare(b.Margin, a.Margin) }
		if len(e.Candidates) > 3 || e.Candidates[0].Margin != e.Margin || !slices.IsSortedFunc(e.Candidates, byMargin) {
			t.Errorf("position %d: got %+v", i, e)
		}
		var seen []string
		for _, candidate := range e.Candidates {
			next := core.BoardText(playAlone(t, pos, side, candidate.Commands))
			if slices.Contains(seen, next) {
				t.Errorf("position %d: two of %+v come to the same", i, e.Candidates)
			}
			seen = append(seen, next)
			again := evaluationOf(t, pos, core.EvaluateSettings{
				Side: side, Effort: 3, NoRecyclers: true, Commands: candidate.Commands,
			})
			if *again.Yours != candidate.Margin {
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
			!slices.Equal(swapped.Candidates, first.Candidates) {
			t.Errorf("position %d: got %+v as Blue and %+v as Red", i, first, swapped)
		}
	}
}

func TestOddPositionsAreJudged(t *testing.T) {
	for n := range 60 {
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
