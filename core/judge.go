package core

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/review"
)

// The most that Evaluate and Review take. That effort is several minutes a position.
const (
	MaxEffort   = 100000
	MaxPlayOuts = 1000
)

const defaultEffort = 8

// Stage says how far a judgement goes. The zero value is firm: a deeper search and, from effort 4, eight play-outs.
type Stage struct {
	// Quick stops after the first search.
	Quick bool
	// PlayOuts, if above 0, is how many to make instead. The first are the same however many follow.
	PlayOuts int
}

func (s Stage) playOuts(effort int) (int, error) {
	switch {
	case s.PlayOuts < 0 || s.PlayOuts > MaxPlayOuts:
		return 0, fmt.Errorf("%d play-outs are asked for; the range is 0 to %d", s.PlayOuts, MaxPlayOuts)
	case s.Quick:
		return 0, nil
	default:
		return cmp.Or(s.PlayOuts, review.FirmPlayOuts(effort)), nil
	}
}

// Judgement is how one side stands if both play well from here. The other side's is its mirror image.
type Judgement struct {
	// Margin is the expected final lead in tiles, and Doubt about how many it may be off by.
	Margin float64 `json:"margin"`
	Doubt  int     `json:"doubt"`
	// WinChance is from 0 to 1, a draw being half a win. It is 0 or 1 only if the result is exact.
	WinChance float64 `json:"winChance"`
	// Standing is the chance in a word: "win", "better", "even", "draw", "worse" or "loss".
	Standing string `json:"standing"`
	// Exact is true if each side can make sure of the margin, whatever the other does, and Proved if at least of
	// who wins.
	Exact  bool `json:"exact"`
	Proved bool `json:"proved"`
	// PlayOuts is how many it rests on, and 0 for a quick judgement.
	PlayOuts int `json:"playOuts"`
}

// Judge answers questions about one position. It keeps its searches and play-outs, so that asking for one more costs
// only that one. It serves one goroutine at a time.
type Judge struct {
	pos    game.Position
	effort int
	judge  *review.Judge
}

// NewJudge takes an effort as EvaluateSettings does.
func NewJudge(pos game.Position, effort int) (*Judge, error) {
	if err := cmp.Or(pos.Validate(), checkEffort(effort)); err != nil {
		return nil, err
	}
	pos, effort = pos.Clone(), cmp.Or(effort, defaultEffort)
	return &Judge{pos, effort, review.NewJudge(pos, effort)}, nil
}

// Judgement is Blue's.
func (j *Judge) Judgement(stage Stage) (Judgement, error) {
	playOuts, err := stage.playOuts(j.effort)
	if err := cmp.Or(j.pos.Validate(), err); err != nil {
		return Judgement{}, err
	}
	return j.judgement(game.Blue, playOuts), nil
}

func (j *Judge) judgement(side game.Side, playOuts int) Judgement {
	p := j.judge.Prospects(game.Blue, playOuts)
	blue := Judgement{
		Margin: inTiles(p.Margin), Doubt: int(math.Round(float64(p.Doubt))), WinChance: chanceOf(p.Chance, p.Exact),
		Exact: p.Exact, Proved: p.Proved, PlayOuts: playOuts,
	}
	judgement := blue
	if side == game.Red {
		judgement.Margin, judgement.WinChance = 0-blue.Margin, thousandths(1-blue.WinChance)
	}
	judgement.Standing = standingOf(judgement.WinChance, p.Drawn)
	return judgement
}

func (j *Judge) ownership(side game.Side, playOuts int) [][]float64 {
	var shares []float64
	for _, share := range j.judge.Ownership(side, playOuts) {
		shares = append(shares, inTiles(share))
	}
	return slices.Collect(slices.Chunk(shares, j.pos.Width))
}

// PlayOut is where one of a position's play-outs ended.
type PlayOut struct {
	// Margin is Blue's.
	Margin float64
	// Tiles is each side's.
	Tiles [2][]XY
}

// PlayOuts returns those on which the Judgement of a stage rests.
func (j *Judge) PlayOuts(stage Stage) (all []PlayOut, err error) {
	playOuts, err := stage.playOuts(j.effort)
	if err := cmp.Or(j.pos.Validate(), err); err != nil {
		return nil, err
	}
	for _, end := range j.judge.Ends(playOuts) {
		tiles := [2][]XY{tilesOf(end.Owned[game.Blue].Cells()), tilesOf(end.Owned[game.Red].Cells())}
		all = append(all, PlayOut{inTiles(end.Margin), tiles})
	}
	return all, nil
}

// Line returns Blue's and Red's commands for up to five turns: a side's own against the foe's best reply to them, and
// then the bot's for both.
func (j *Judge) Line(side game.Side, commands string) ([][2]string, error) {
	const turns = 5
	_, err := game.ParseCommands(commands)
	if err := cmp.Or(checkSeat(j.pos, side), err); err != nil {
		return nil, err
	}
	return j.judge.Continuation(side, commands, turns), nil
}

// Seal is the recyclers with which a side shuts the foe out for good.
type Seal struct {
	// Builds is empty if the board is sealed already.
	Builds []XY `json:"builds"`
	// Price is in matter, and may be more than the side has.
	Price int `json:"price"`
	// Ceded is the side's tiles that stay outside, and count as the foe's.
	Ceded []XY `json:"ceded"`
	// Own is the least tiles that the side ends with, and Foe the most that the foe does.
	Own int `json:"own"`
	Foe int `json:"foe"`
}

// Seal returns the fewest builds that seal a win, or else those that end best. It is nil if no builds close the board
// without giving up much land.
func (j *Judge) Seal(side game.Side) (*Seal, error) {
	if err := checkSeat(j.pos, side); err != nil {
		return nil, err
	}
	var seal *Seal
	if found := j.judge.Seal(side); found != nil {
		builds := tilesOf(found.Builds.Cells())
		seal = &Seal{builds, len(builds) * game.Cost, tilesOf(found.Ceded.Cells()), found.Own, found.Foe}
	}
	return seal, nil
}

func checkEffort(effort int) error {
	if effort < 0 || effort > MaxEffort {
		return fmt.Errorf("the effort is %d; the range is 0 to %d", effort, MaxEffort)
	}
	return nil
}

// inTiles rounds to a hundredth. Going through an integer leaves no negative zero.
func inTiles(tiles float32) float64 { return float64(int(math.Round(float64(tiles)*100))) / 100 }

func thousandths(chance float64) float64 { return float64(int(math.Round(chance*1000))) / 1000 }

// chanceOf rounds to a thousandth, but to certainty only if the result is exact.
func chanceOf(chance float32, exact bool) float64 {
	if exact {
		return thousandths(float64(chance))
	}
	return min(max(thousandths(float64(chance)), .001), .999)
}
