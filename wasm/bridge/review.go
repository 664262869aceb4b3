package bridge

import (
	"bytes"
	"errors"
	"reflect"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

type reviewArgs struct{ Effort int }

// review judges a whole file at once, for the package.
func review(payload []byte, args reviewArgs) (core.GameReview, error) {
	doc, err := core.Read(payload)
	if err != nil {
		return core.GameReview{}, err
	}
	return core.Review(doc, core.ReviewSettings{Effort: args.Effort})
}

// reviewTurnArgs have no commands for a turn of a log.
type reviewTurnArgs struct {
	Commands bySide[string]
	Effort   int
	Quick    bool
}

func reviewTurn(pos game.Position, args reviewTurnArgs) (core.TurnReview, error) {
	settings := core.ReviewSettings{Effort: args.Effort, Quick: args.Quick}
	return core.ReviewTurn(pos, args.Commands.Blue, args.Commands.Red, settings)
}

// reviewMoreArgs go with all of a game's positions. Commands[i] leads on from the ith, and is empty if not known.
type reviewMoreArgs struct {
	Commands []bySide[string]
	Outcome  *outcome
	Effort   int
}

type reviewSoFar struct {
	Review core.GameReview `json:"review"`
	// Charted is true once every turn has a judgement. Progress is 1 when the review is done.
	Charted  bool    `json:"charted"`
	Progress float64 `json:"progress"`
}

// underWay is the review that was last asked for.
var underWay struct {
	payload  []byte
	args     reviewMoreArgs
	reviewer *core.Reviewer
}

// reviewMore does a little more of a game's review, or begins it if the last call was about another game.
func reviewMore(payload []byte, args reviewMoreArgs) (reviewSoFar, error) {
	if underWay.reviewer == nil || !bytes.Equal(underWay.payload, payload) || !reflect.DeepEqual(underWay.args, args) {
		reviewer, err := newReviewer(payload, args)
		if err != nil {
			return reviewSoFar{}, err
		}
		underWay.payload, underWay.args, underWay.reviewer = bytes.Clone(payload), args, reviewer
	}
	r := underWay.reviewer
	r.Advance()
	return reviewSoFar{r.Review(), r.Charted(), r.Progress()}, nil
}

func newReviewer(payload []byte, args reviewMoreArgs) (*core.Reviewer, error) {
	positions, err := decodePositions(payload)
	if err != nil {
		return nil, err
	}
	if len(args.Commands) > 0 && len(args.Commands) >= len(positions) {
		return nil, errors.New("a game needs the position after each of its turns")
	}
	doc := core.Document{Positions: positions}
	for _, lines := range args.Commands {
		doc.Turns = append(doc.Turns, core.Answers{Commands: [2]string{lines.Blue, lines.Red}})
	}
	if end := args.Outcome; end != nil {
		doc.Ending, doc.Scores = end.Ending, &[2]int{end.Scores.Blue, end.Scores.Red}
	}
	return core.NewReviewer(doc, core.ReviewSettings{Effort: args.Effort})
}

type diagnoseArgs struct{ Games []core.NamedGame }

func diagnose(_ []byte, args diagnoseArgs) ([]core.Diagnosis, error) {
	return core.Diagnose(args.Games), nil
}
