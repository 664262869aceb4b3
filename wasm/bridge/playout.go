package bridge

import (
	"errors"
	"math"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/internal/interval"
)

// playOut has a bot play both sides to the end of the game, and gives the last position.
func playOut(pos game.Position, settings core.BotSettings) ([]int, error) {
	var bots [2]*core.Bot
	for side := range bots {
		seated := settings
		seated.Seed = 2*settings.Seed + int64(side)
		var err error
		if bots[side], err = core.NewBot(seated); err != nil {
			return nil, err
		}
	}
	for {
		var lines [2]string
		for side, bot := range bots {
			chosen, err := bot.Play(pos, game.Side(side))
			if err != nil {
				return nil, err
			}
			lines[side] = chosen.Commands
		}
		turn, err := core.Step(pos, lines[game.Blue], lines[game.Red])
		if err != nil {
			return nil, err
		}
		if pos = turn.Next; turn.Ending != "" {
			return flatten(pos), nil
		}
	}
}

// estimate is a mean with its 95% interval.
type estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// prospect is how one line's games went, for each side. A draw is half a win.
type prospect struct {
	WinRate bySide[estimate] `json:"winRate"`
	Margin  bySide[estimate] `json:"margin"`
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

// compare takes the last positions of the first line's games, and then as many of the second's.
func compare(payload []byte, _ noArgs) (comparison, error) {
	ends, err := decodePositions(payload)
	if err != nil {
		return comparison{}, err
	}
	games := len(ends) / 2
	if games < 2 || len(ends)%2 != 0 {
		return comparison{}, errors.New("a comparison needs the same number of games from each line, and at least two")
	}
	lines := [2][]game.Position{ends[:games], ends[games:]}
	result := comparison{Fates: fatesOf(lines)}
	var margins [2][]float64
	for i, line := range lines {
		wins := 0.0
		for _, end := range line {
			margin := float64(end.Owned(game.Blue) - end.Owned(game.Red))
			margins[i] = append(margins[i], margin)
			wins += (1 + max(-1, min(1, margin))) / 2
		}
		result.Lines[i] = prospect{
			WinRate: bySide[estimate]{wilson(wins, games), wilson(float64(games)-wins, games)},
			Margin:  forBothSides(meanOf(margins[i])),
		}
	}
	result.Gain = forBothSides(meanOf(differences(margins)))
	return result, nil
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

func wilson(wins float64, games int) estimate {
	rate := wins / float64(games)
	low, high := interval.OfRate(rate, float64(games))
	return estimate{rate, low, high}
}

func meanOf(values []float64) estimate {
	mean, radius := interval.OfMean(values)
	return estimate{mean, mean - radius, mean + radius}
}

// leastShift is the change in a tile's mean worth, from -1 (always Red's) to 1 (always Blue's), that is worth showing.
const leastShift = 0.25

// fatesOf lists the tiles whose worth changes by more than chance would explain. Boards of two sizes have none.
func fatesOf(lines [2][]game.Position) []fate {
	fates, board := []fate{}, lines[0][0]
	for _, line := range lines {
		for _, end := range line {
			if end.Width != board.Width || end.Height != board.Height {
				return fates
			}
		}
	}
	for i := range board.Tiles {
		tile := fate{At: core.XY{i % board.Width, i / board.Width}, Gainer: nameOf(game.Blue)}
		var worths [2][]float64
		for l, line := range lines {
			tile.Owned[l], worths[l] = ownersOf(line, i)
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
func ownersOf(ends []game.Position, tile int) (bySide[float64], []float64) {
	var owned [2]float64
	worths := make([]float64, len(ends))
	for i, end := range ends {
		if owner := end.Tiles[tile].Owner; owner != game.Nobody {
			owned[owner] += 1 / float64(len(ends))
			worths[i] = float64(1 - 2*owner)
		}
	}
	return sidesOf(owned), worths
}
