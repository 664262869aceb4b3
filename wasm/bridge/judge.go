package bridge

import (
	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// evaluateArgs are core.EvaluateSettings, but that recyclers must be asked for: the bar has no use for them.
type evaluateArgs struct {
	Side      sideName
	Effort    int
	Commands  string
	Recyclers bool
}

func evaluate(pos game.Position, args evaluateArgs) (core.Evaluation, error) {
	side, err := args.Side.side()
	if err != nil {
		return core.Evaluation{}, err
	}
	return core.Evaluate(pos, core.EvaluateSettings{
		Side: side, Effort: args.Effort, Commands: args.Commands, NoRecyclers: !args.Recyclers,
	})
}

// reviewTurnArgs have no commands for a turn of a log.
type reviewTurnArgs struct {
	Commands bySide[string]
	Effort   int
}

func reviewTurn(pos game.Position, args reviewTurnArgs) (core.TurnReview, error) {
	return core.ReviewTurn(pos, args.Commands.Blue, args.Commands.Red, core.ReviewSettings{Effort: args.Effort})
}
