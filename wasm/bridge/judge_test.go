package bridge

import (
	"fmt"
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

func TestAReviewMadeCallByCallIsTheWholeOne(t *testing.T) {
	doc := core.Document{Positions: []game.Position{core.Map(3, core.Wood)}}
	payload := words(flatten(doc.Positions[0]))
	for _, red := range []string{"WAIT", "WAIT", "JUMP"} {
		turn, _ := core.Step(doc.Positions[len(doc.Turns)], "WAIT", red)
		doc.Positions = append(doc.Positions, turn.Next)
		doc.Turns = append(doc.Turns, core.Answers{Commands: [2]string{"WAIT", red}})
		doc.Ending, doc.Scores, payload = turn.Ending, &turn.Scores, append(payload, words(flatten(turn.Next))...)
	}
	const waits = `{"blue":"WAIT","red":"WAIT"},`
	request := fmt.Sprintf(`{"op":"reviewMore","args":{"effort":2,"commands":[%s{"blue":"WAIT","red":"JUMP"}],
		"outcome":{"ending":"forfeit","scores":{"blue":%d,"red":-1}}}}`, waits+waits, doc.Scores[game.Blue])
	var got reviewSoFar
	calls := 0
	for ; got.Progress < 1; calls++ {
		got = ask[reviewSoFar](t, request, payload)
	}
	if want, _ := core.Review(doc, core.ReviewSettings{Effort: 2}); !reflect.DeepEqual(got.Review, want) || calls < 2 {
		t.Errorf("after %d calls: got %+v; want %+v", calls, got.Review, want)
	}
}

func TestALineAndASealCrossTheBridge(t *testing.T) {
	board := boards(t, "9b 9b 9b 4b 9r9 9r")
	frames := ask[[]frame](t, `{"op":"line","args":{"side":"blue","commands":"BUILD 3 0"}}`, board)
	if len(frames) != 5 || frames[0].Commands.Blue != "BUILD 3 0" || frames[4].Position[4] != 6 {
		t.Errorf("the line is %+v", frames)
	}
	if got := ask[sealing](t, `{"op":"seal","args":{"side":"blue"}}`, board).Seal; got == nil || got.Price != 10 {
		t.Errorf("the seal is %+v", got)
	}
}
