package bridge

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/internal/interval"
)

// estimate is a mean with its 95% interval.
type estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// prospect is one line's judgement, which is Blue's, and the same for each side with the play-outs' intervals.
type prospect struct {
	Judgement core.Judgement   `json:"judgement"`
	WinRate   bySide[estimate] `json:"winRate"`
	Margin    bySide[estimate] `json:"margin"`
}

// fate is a tile that ends differently in the two lines, with the share of each line's games in which a side owns it.
type fate struct {
	At    core.XY            `json:"at"`
	Owned [2]bySide[float64] `json:"owned"`
	// Gainer is the side that is better off there in the second line.
	Gainer sideName `json:"gainer"`
}

type comparison struct {
	Lines [2]prospect `json:"lines"`
	// Gain is how much larger a side's margin is in the second line.
	Gain  bySide[estimate] `json:"gain"`
	Fates []fate           `json:"fates"`
}

type compareArgs struct{ Effort, PlayOuts int }

// compare judges two positions by so many play-outs each, with the same dice. They may be the same position.
func compare(payload []byte, args compareArgs) (result comparison, err error) {
	starts, err := decodePositions(payload)
	if err != nil {
		return result, err
	}
	if len(starts) != 2 || args.PlayOuts < 2 {
		return result, errors.New("a comparison needs two positions, and at least two play-outs of each")
	}
	var lines [2][]core.PlayOut
	var margins [2][]float64
	for i, start := range starts {
		var judgement core.Judgement
		if judgement, lines[i], err = playOut(start, args); err != nil {
			return result, err
		}
		for _, end := range lines[i] {
			margins[i] = append(margins[i], end.Margin)
		}
		result.Lines[i] = prospectOf(judgement, margins[i])
	}
	gain := result.Lines[1].Judgement.Margin - result.Lines[0].Judgement.Margin
	result.Gain, result.Fates = forBothSides(meanOf(differences(margins)).movedTo(gain)), []fate{}
	if starts[0].Width == starts[1].Width && starts[0].Height == starts[1].Height {
		result.Fates = fatesOf(starts[0], lines)
	}
	return result, nil
}

func playOut(pos game.Position, args compareArgs) (core.Judgement, []core.PlayOut, error) {
	j, err := judgeOf(pos, args.Effort)
	if err != nil {
		return core.Judgement{}, nil, err
	}
	stage := core.Stage{PlayOuts: args.PlayOuts}
	ends, endsErr := j.PlayOuts(stage)
	judgement, err := j.Judgement(stage)
	return judgement, ends, cmp.Or(endsErr, err)
}

func prospectOf(j core.Judgement, margins []float64) prospect {
	rate := func(chance float64) estimate {
		if j.Proved {
			return estimate{chance, chance, chance}
		}
		low, high := interval.OfRate(chance, float64(j.PlayOuts))
		return estimate{chance, low, high}
	}
	margin := estimate{j.Margin, j.Margin, j.Margin}
	if !j.Exact {
		margin = meanOf(margins).movedTo(j.Margin)
	}
	return prospect{j, bySide[estimate]{rate(j.WinChance), rate(1 - j.WinChance)}, forBothSides(margin)}
}

// movedTo centres the play-outs' interval on the judgement, in which the search has a say too.
func (e estimate) movedTo(mean float64) estimate {
	return estimate{mean, mean + e.Low - e.Mean, mean + e.High - e.Mean}
}

// differences pairs the games that had the same seed.
func differences(values [2][]float64) []float64 {
	gains := make([]float64, len(values[0]))
	for i := range gains {
		gains[i] = values[1][i] - values[0][i]
	}
	return gains
}

// forBothSides adds Red's view of a lead of Blue's.
func forBothSides(blue estimate) bySide[estimate] {
	return bySide[estimate]{blue, estimate{0 - blue.Mean, 0 - blue.High, 0 - blue.Low}}
}

func meanOf(values []float64) estimate {
	mean, radius := interval.OfMean(values)
	return estimate{mean, mean - radius, mean + radius}
}

// leastShift is the change in a tile's mean worth, from -1 (always Red's) to 1 (always Blue's), that is worth showing.
const leastShift = 0.25

// fatesOf lists the tiles whose worth changes by more than chance would explain.
func fatesOf(board game.Position, lines [2][]core.PlayOut) []fate {
	fates := []fate{}
	for i := range board.Tiles {
		tile := fate{At: core.XY{i % board.Width, i / board.Width}, Gainer: nameOf(game.Blue)}
		var worths [2][]float64
		for l, line := range lines {
			tile.Owned[l], worths[l] = ownersOf(line, tile.At)
		}
		shift := meanOf(differences(worths))
		if shift.Mean < 0 {
			tile.Gainer = nameOf(game.Red)
		}
		if math.Abs(shift.Mean) >= leastShift && shift.Low*shift.High > 0 {
			fates = append(fates, tile)
		}
	}
	return fates
}

// ownersOf returns the share of the games in which each side ends with a tile, and the tile's worth in each.
func ownersOf(ends []core.PlayOut, tile core.XY) (bySide[float64], []float64) {
	var owned [2]float64
	worths := make([]float64, len(ends))
	for i, end := range ends {
		for owner, tiles := range end.Tiles {
			if slices.Contains(tiles, tile) {
				owned[owner] += 1 / float64(len(ends))
				worths[i] = float64(1 - 2*owner)
			}
		}
	}
	return sidesOf(owned), worths
}
