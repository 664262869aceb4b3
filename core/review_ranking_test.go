package core

import (
	"testing"

	"github.com/scrapline/scrapline/core/game"
)

func TestTheLostTurnIsAMistakeRatherThanTheSoundTurnBeforeIt(t *testing.T) {
	for name, c := range map[string]struct {
		// Blue's chance before and after each of its turns.
		chances [][2]float64
		want    int
	}{
		"the last even turn is a mistake": {[][2]float64{{.5, .5}, {.5, .35}, {.35, .05}, {.05, .05}}, 1},
		"a mistake follows near 45%":      {[][2]float64{{.5, .5}, {.5, .48}, {.39, .08}, {.08, .08}}, 2},
		"it follows once the game is bad": {[][2]float64{{.5, .5}, {.5, .48}, {.3, .05}, {.05, .05}}, 1},
		"the game slides away":            {[][2]float64{{.5, .5}, {.4, .35}, {.35, .3}, {.1, .1}}, 0},
	} {
		r := Reviewer{loser: game.Blue}
		for _, chance := range c.chances {
			verdict := &Verdict{Checked: true, Before: chance[0], After: chance[1]}
			r.turns = append(r.turns, TurnReview{Judgement: Judgement{WinChance: chance[0]}, Blue: verdict})
		}
		if got := r.lostAt(); got != c.want {
			t.Errorf("%s: got index %d, want %d", name, got, c.want)
		}
	}
}
