package core

import (
	"cmp"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// ReviewSettings tunes Review and ReviewTurn. The zero value is ready.
type ReviewSettings struct {
	// Effort is as in EvaluateSettings, for each turn. The default is 8.
	Effort int
	// Quick makes no play-outs, so no turn gets a grade.
	Quick bool
	// Progress, if not nil, is called by Review as it goes, and last with done equal to total.
	Progress func(done, total int)
}

// GameReview is a game, judged turn by turn.
type GameReview struct {
	GameSummary
	// Turns has each turn that was played, or each position of a log.
	Turns     []TurnReview `json:"turns"`
	Costliest Costliest    `json:"costliest"`
}

// Costliest lists up to three turns for each side, of those that cost it anything. The turn that lost the game is
// first, then those that threw away most chance, and then those that cost most tiles.
type Costliest struct {
	Blue []int `json:"blue"`
	Red  []int `json:"red"`
}

// TurnReview is the position before a turn, and what each side made of it.
type TurnReview struct {
	Turn int `json:"turn"`
	// Judgement is Blue's.
	Judgement
	// Phase is "opening", "fight" or "endgame".
	Phase string `json:"phase"`
	// Blue and Red are nil if the orders are not known, as in a log.
	Blue *Verdict `json:"blue,omitempty"`
	Red  *Verdict `json:"red,omitempty"`
}

// Verdict returns Blue or Red.
func (t TurnReview) Verdict(side game.Side) *Verdict {
	if side == game.Red {
		return t.Red
	}
	return t.Blue
}

// chance is a side's.
func (t TurnReview) chance(side game.Side) float64 {
	if side == game.Red {
		return thousandths(1 - t.WinChance)
	}
	return t.WinChance
}

// Review judges every turn of a game that Read returned, and checks those that matter by playing on. A log has no
// orders, so it gets judgements alone. The same game and effort give the same answer on every platform.
func Review(doc Document, settings ReviewSettings) (GameReview, error) {
	reviewer, err := NewReviewer(doc, settings)
	if err != nil {
		return GameReview{}, err
	}
	for done := false; !done; {
		if done = reviewer.Advance(); settings.Progress != nil {
			const total = 100
			settings.Progress(int(total*reviewer.Progress()), total)
		}
	}
	return reviewer.Review(), nil
}

// ReviewTurn judges a position firmly and checks the two sides' lines, as a review does for the turns that matter. If
// both lines are empty the orders are not known; otherwise one that the referee would refuse is a forfeit.
func ReviewTurn(pos game.Position, blue, red string, settings ReviewSettings) (TurnReview, error) {
	judge, err := NewJudge(pos, settings.Effort)
	if err != nil {
		return TurnReview{}, err
	}
	playOuts := review.FirmPlayOuts(cmp.Or(settings.Effort, defaultEffort))
	if settings.Quick {
		playOuts = 0
	}
	return judge.reviewTurn([2]string{blue, red}, playOuts, [2]bool{true, true}), nil
}

// reviewTurn plays out the lines of the sides that are checked.
func (j *Judge) reviewTurn(lines [2]string, playOuts int, checked [2]bool) TurnReview {
	t := TurnReview{Turn: j.pos.Turn, Judgement: j.judgement(game.Blue, playOuts), Phase: j.judge.Phase()}
	if lines == [2]string{} {
		return t
	}
	// The position is valid.
	turn, _ := rules.Step(j.pos, lines[game.Blue], lines[game.Red])
	verdictOn := func(side game.Side) *Verdict {
		if turn.Ending == game.EndWipeout && turn.Scores[side] > 0 {
			// It leaves land unpainted, but nothing is better than winning at once.
			return j.cleanVerdict(side, playOuts)
		}
		return j.verdict(side, lines[side], playOuts, checked[side])
	}
	t.Blue, t.Red = verdictOn(game.Blue), verdictOn(game.Red)
	return t
}
