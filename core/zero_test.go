package core_test

import (
	"reflect"
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/arena"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/protocol"
)

func TestTheZeroBotPlays(t *testing.T) {
	var bot core.Bot
	pos := positionOf(t, "turn 5\n8b1 8 8 8r1")
	plan, err := bot.Play(pos, game.Blue)
	if err != nil || len(plan.Orders) == 0 {
		t.Fatalf("got %+v, %v", plan, err)
	}
	playAlone(t, pos, game.Blue, plan.Commands)
	if _, err := (*core.Bot)(nil).Play(pos, game.Blue); err == nil {
		t.Error("a nil bot plays")
	}
}

func TestAPositionWithNoTilesIsRefused(t *testing.T) {
	for _, pos := range []game.Position{{}, {Width: 3, Height: 2, Turn: 1}} {
		_, analyzed := core.Analyze(pos, core.AnalyzeSettings{})
		_, stepped := core.Step(pos, "WAIT", "WAIT")
		_, played := new(core.Bot).Play(pos, game.Blue)
		if analyzed == nil || stepped == nil || played == nil {
			t.Errorf("%+v gives %v, %v and %v", pos, analyzed, stepped, played)
		}
		if tile := *pos.At(0, 0); tile != (game.Tile{Owner: game.Nobody}) {
			t.Errorf("%+v has %+v", pos, tile)
		}
	}
}

// TestZeroValuesDoNotPanic calls every function, and every method of a zero value, with zero arguments.
func TestZeroValuesDoNotPanic(t *testing.T) {
	call := func(name string, function reflect.Value) {
		defer func() {
			if cause := recover(); cause != nil {
				t.Errorf("%s panics: %v", name, cause)
			}
		}()
		var args []reflect.Value
		for in := range function.Type().Ins() {
			args = append(args, reflect.Zero(in))
		}
		if function.Type().IsVariadic() {
			args = args[:len(args)-1]
		}
		function.Call(args)
	}
	for _, function := range []any{
		core.Analyze, core.BoardText, core.Map, core.NewBot, core.ProtocolText, core.Read, core.ShareLink, core.Step,
		core.Diagnose, core.Evaluate, core.NewJudge, core.NewReviewer, core.Review, core.ReviewTurn,
		game.FormatCommands, game.NewPosition, game.ParseCommands, protocol.Serve, arena.Run,
	} {
		call(reflect.TypeOf(function).String(), reflect.ValueOf(function))
	}
	for _, zero := range []any{
		new(core.Bot), new(core.Document), new(core.Problem), new(core.Judge), new(core.Reviewer),
		new(game.Command), new(game.Position), new(game.Side), new(game.SkipReason), new(game.SyntaxError),
	} {
		for method, function := range reflect.ValueOf(zero).Methods() {
			call(reflect.TypeOf(zero).String()+"."+method.Name, function)
		}
	}
}
