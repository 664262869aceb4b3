package bridge

import (
	"reflect"
	"strings"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

func TestEvaluateGivesRecyclersOnlyWhenAsked(t *testing.T) {
	pos := core.Map(25, core.Standard)
	want, _ := core.Evaluate(pos, core.EvaluateSettings{Side: game.Red, Effort: 2, Commands: "WAIT"})
	const request = `{"op":"evaluate","args":{"side":"red","effort":2,"commands":"WAIT"`
	got, problem := decode[core.Evaluation](t, Answer(request+`,"recyclers":true}}`, words(flatten(pos))))
	if !reflect.DeepEqual(got, want) || len(got.Recyclers) != 1 {
		t.Errorf("got %+v, %v; want %+v", got, problem, want)
	}
	want.Recyclers = []core.RecyclerSite{}
	if got, _ = decode[core.Evaluation](t, Answer(request+`}}`, words(flatten(pos)))); !reflect.DeepEqual(got, want) {
		t.Errorf("without recyclers: got %+v; want %+v", got, want)
	}
}

func TestReviewTurnJudgesOrdersOnlyIfThereAreAny(t *testing.T) {
	pos := core.Map(25, core.Standard)
	want, _ := core.ReviewTurn(pos, "WAIT", "nonsense", core.ReviewSettings{Effort: 2})
	text := Answer(`{"op":"reviewTurn","args":{"effort":2,"commands":{"blue":"WAIT","red":"nonsense"}}}`,
		words(flatten(pos)))
	if got, _ := decode[core.TurnReview](t, text); !reflect.DeepEqual(got, want) || strings.Contains(text, "null") {
		t.Errorf("got %s; want %+v", text, want)
	}
	want.Blue, want.Red = nil, nil
	text = Answer(`{"op":"reviewTurn","args":{"effort":2}}`, words(flatten(pos)))
	if got, _ := decode[core.TurnReview](t, text); got != want || strings.Contains(text, "null") {
		t.Errorf("for a log: got %s; want %+v", text, want)
	}
}
