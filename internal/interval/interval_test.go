package interval

import (
	"math"
	"testing"
)

func TestStudentsQuantileMatchesTheTables(t *testing.T) {
	for freedom, want := range map[int]float64{7: 2.365, 9: 2.262, 29: 2.045, 99: 1.984} {
		if got := t95(freedom); math.Abs(got-want) > 0.002*want {
			t.Errorf("for %d it is %v, not %v", freedom, got, want)
		}
	}
}
