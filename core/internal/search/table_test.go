package search

import (
	"math"
	"testing"

	"github.com/scrapline/scrapline/core/game"
)

// tableOf has a row for each of Blue's drafts, with Blue's outlook against each of Red's.
func tableOf(rows ...[]float32) *table {
	params := Defaults()
	t := &table{params: &params, Matrix: Matrix{Count: [2]int{len(rows), len(rows[0])}}}
	for i, row := range rows {
		copy(t.Payoff[i][:], row)
	}
	return t
}

func TestEachSaferDraftIsTwiceAsLikely(t *testing.T) {
	// Red's worst cases are -.5, -.1 and -.9.
	shares := tableOf([]float32{.5, .1, -.8}, []float32{-.2, 0, .9}).likely(game.Red)
	for i, want := range []float64{2. / 7, 4. / 7, 1. / 7, 0} {
		if math.Abs(float64(shares[i])-want) > 1e-6 {
			t.Errorf("draft %d is played %v of the time, want %v", i, shares[i], want)
		}
	}
}

func TestTheFavouriteTakesOnlyRisksThatPay(t *testing.T) {
	// Red's first draft is its safer, so it is expected two times in three.
	safe, losing := []float32{0, 0}, []float32{-1, 1}
	for name, c := range map[string]struct {
		risky []float32
		want  int
	}{
		"a large gain for a small risk":           {[]float32{.5, -.1}, 1},
		"a gain on average, but a bad worst case": {[]float32{.5, -.7}, 0},
	} {
		if got := tableOf(safe, c.risky, losing).favourite(game.Blue); got != c.want {
			t.Errorf("%s: the favourite is draft %d, want %d", name, got, c.want)
		}
	}
}
