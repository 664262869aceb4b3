package core

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
)

// ReviewSettings tunes Review and ReviewTurn. The zero value is ready.
type ReviewSettings struct {
	// Effort bounds the search of each turn, in units of roughly a native millisecond. The default is 8.
	Effort int
	// Progress, if not nil, is called by Review after each turn.
	Progress func(done, total int)
}

// GameReview is a game, judged turn by turn.
type GameReview struct {
	// Turns has each turn that was played, or each position of a log.
	Turns     []TurnReview `json:"turns"`
	Costliest Costliest    `json:"costliest"`
}

// Costliest lists up to three turns for each side, of those that cost it anything: the dearest first, and of
// equals the earliest.
type Costliest struct {
	Blue []int `json:"blue"`
	Red  []int `json:"red"`
}

// TurnReview is the position before a turn, and what each side made of it.
type TurnReview struct {
	Turn int `json:"turn"`
	// Margin, WinChance and Exact are as in Evaluation, for Blue.
	Margin    float64 `json:"margin"`
	WinChance float64 `json:"winChance"`
	Exact     bool    `json:"exact"`
	// Phase is "opening", "fight" or "endgame".
	Phase string `json:"phase"`
	// Blue and Red are nil if the orders are not known, as in a log.
	Blue *Verdict `json:"blue,omitempty"`
	Red  *Verdict `json:"red,omitempty"`
}

// Verdict judges one side's orders against what the foe might have played, not what it did.
type Verdict struct {
	// Cost is how many tiles worse they were than Better, and never negative.
	Cost float64 `json:"cost"`
	// Better is the best turn found. It does not depend on the orders, so the costs of two tries can be compared.
	Better string `json:"better"`
	// Why has up to three reasons, the gravest first. It is empty for a cost under half a tile.
	Why []Mistake `json:"why"`
}

// Review judges every turn of a game that Read returned. A log has no orders, so it gets margins and chances alone.
// It uses every processor, and the same game and effort give the same answer on every platform.
func Review(doc Document, settings ReviewSettings) (GameReview, error) {
	positions := doc.Positions
	if len(positions) == 0 {
		return GameReview{}, errors.New("there is no game to review; give a replay, a log, a study or a link")
	}
	if len(doc.Turns) > 0 && len(positions) > len(doc.Turns) && (doc.Ending != "" || doc.Form == FormReplay) {
		positions = positions[:len(doc.Turns)]
	}
	reviewed := GameReview{Turns: make([]TurnReview, len(positions))}
	faults, finished := make([]error, len(positions)), make(chan struct{}, len(positions))
	workers := runtime.GOMAXPROCS(0)
	for first := range workers {
		go func() {
			for i := first; i < len(positions); i += workers {
				var lines [2]string
				if i < len(doc.Turns) {
					lines = doc.Turns[i].Commands
				}
				reviewed.Turns[i], faults[i] = ReviewTurn(positions[i], lines[game.Blue], lines[game.Red], settings)
				finished <- struct{}{}
			}
		}()
	}
	for done := range positions {
		if <-finished; settings.Progress != nil {
			settings.Progress(done+1, len(positions))
		}
	}
	for i, err := range faults {
		if err != nil {
			return GameReview{}, fmt.Errorf("turn %d: %w", positions[i].Turn, err)
		}
	}
	reviewed.Costliest = Costliest{Blue: costliest(reviewed.Turns, game.Blue), Red: costliest(reviewed.Turns, game.Red)}
	return reviewed, nil
}

// ReviewTurn gives one entry of a review, from a position and the two sides' lines. If both are empty the orders
// are not known; otherwise a line that the referee would refuse is judged as the forfeit that it is.
func ReviewTurn(pos game.Position, blue, red string, settings ReviewSettings) (TurnReview, error) {
	const defaultEffort = 8
	if err := cmp.Or(pos.Validate(), checkEffort(settings.Effort)); err != nil {
		return TurnReview{}, err
	}
	critic := review.NewCritic(pos, cmp.Or(settings.Effort, defaultEffort), review.Calibrated(), nil)
	prospects := critic.Prospects(game.Blue)
	turn := TurnReview{
		Turn: pos.Turn, Margin: inTiles(prospects.Margin), WinChance: chanceOf(prospects), Exact: prospects.Exact,
		Phase: critic.Phase(),
	}
	if blue != "" || red != "" {
		turn.Blue, turn.Red = verdictOn(critic, game.Blue, blue), verdictOn(critic, game.Red, red)
	}
	return turn, nil
}

// Verdict returns Blue or Red.
func (t TurnReview) Verdict(side game.Side) *Verdict {
	if side == game.Red {
		return t.Red
	}
	return t.Blue
}

func verdictOn(critic *review.Critic, side game.Side, line string) *Verdict {
	cost, faults := critic.Judge(side, line)
	verdict := &Verdict{
		Cost: inTiles(cost), Better: critic.Options(side, 1)[0].Commands, Why: make([]Mistake, len(faults)),
	}
	for i, fault := range faults {
		verdict.Why[i] = describeFault(fault)
	}
	return verdict
}

func costliest(turns []TurnReview, side game.Side) []int {
	const most = 3
	turns = slices.DeleteFunc(slices.Clone(turns), func(t TurnReview) bool {
		return t.Verdict(side) == nil || t.Verdict(side).Cost == 0
	})
	sort.SliceStable(turns, func(i, j int) bool { return turns[i].Verdict(side).Cost > turns[j].Verdict(side).Cost })
	numbers := make([]int, min(len(turns), most))
	for i := range numbers {
		numbers[i] = turns[i].Turn
	}
	return numbers
}
