package main

import (
	"math/rand/v2"
	"testing"
)

func TestAFitTellsChangesThatGainInOtherGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	fit := newFitter(random)
	fit.pass(gather(20000, random), 0, 1, random)
	fit.model.Pack()
	var sums, counts [2]float32
	for _, each := range gather(3000, random) {
		gained := map[bool]int{true: 1}[each.gain > 0]
		sums[gained] += fit.model.Promise(each.notes)
		counts[gained]++
	}
	if lost, gained := sums[0]/counts[0], sums[1]/counts[1]; gained < lost+.1 {
		t.Errorf("changes that gain promise %v, and the others %v", gained, lost)
	}
}
