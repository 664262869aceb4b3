package bridge

import (
	"reflect"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// keptJudge saves the page from paying for a position's play-outs again each time that it asks for one more.
type keptJudge struct {
	pos    game.Position
	effort int
	*core.Judge
}

// judges has the latest last.
var judges []keptJudge

func judgeOf(pos game.Position, effort int) (*core.Judge, error) {
	const most = 4
	i := slices.IndexFunc(judges, func(k keptJudge) bool { return k.effort == effort && reflect.DeepEqual(k.pos, pos) })
	if i >= 0 {
		kept := judges[i]
		judges = append(slices.Delete(judges, i, i+1), kept)
		return kept.Judge, nil
	}
	judge, err := core.NewJudge(pos, effort)
	if err == nil {
		judges = append(slices.Delete(judges, 0, max(len(judges)+1-most, 0)), keptJudge{pos, effort, judge})
	}
	return judge, err
}

type judgeArgs struct {
	Effort int
	core.Stage
}

// judge gives Blue's judgement alone, which takes a third of an evaluation's play-outs.
func judge(pos game.Position, args judgeArgs) (core.Judgement, error) {
	j, err := judgeOf(pos, args.Effort)
	if err != nil {
		return core.Judgement{}, err
	}
	return j.Judgement(args.Stage)
}

// sideArgs ask about a position from one side's view.
type sideArgs struct {
	Side   sideName
	Effort int
}

func (args sideArgs) open(pos game.Position) (*core.Judge, game.Side, error) {
	side, err := args.Side.side()
	if err != nil {
		return nil, side, err
	}
	j, err := judgeOf(pos, args.Effort)
	return j, side, err
}

// evaluateArgs are core.EvaluateSettings, but that recyclers must be asked for: the bar has no use for them.
type evaluateArgs struct {
	sideArgs
	core.Stage
	Commands  string
	Recyclers bool
}

func evaluate(pos game.Position, args evaluateArgs) (core.Evaluation, error) {
	j, side, err := args.open(pos)
	if err != nil {
		return core.Evaluation{}, err
	}
	return j.Evaluate(core.EvaluateSettings{
		Side: side, Stage: args.Stage, Commands: args.Commands, NoRecyclers: !args.Recyclers,
	})
}

type lineArgs struct {
	sideArgs
	Commands string
}

// line gives the frames after a side's commands: the foe's best reply to them, and the next few turns.
func line(pos game.Position, args lineArgs) (frames []frame, err error) {
	j, side, err := args.open(pos)
	if err != nil {
		return nil, err
	}
	turns, err := j.Line(side, args.Commands)
	for _, lines := range turns {
		played, err := core.Step(pos, lines[game.Blue], lines[game.Red])
		if err != nil {
			return nil, err
		}
		frames, pos = append(frames, frameOf(played, sidesOf(lines))), played.Next
	}
	return frames, err
}

// sealing has no seal if no builds close the board.
type sealing struct {
	Seal *core.Seal `json:"seal"`
}

func seal(pos game.Position, args sideArgs) (sealing, error) {
	j, side, err := args.open(pos)
	if err != nil {
		return sealing{}, err
	}
	found, err := j.Seal(side)
	return sealing{found}, err
}
