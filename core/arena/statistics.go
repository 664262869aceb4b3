package arena

import (
	"math"
	"slices"
	"time"

	"github.com/scrapline/scrapline/internal/interval"
)

const (
	// errorRate is how often a sequential test may accept the wrong one of its hypotheses.
	errorRate = 0.05
	// priorSeeds imaginary seeds, spread as widely as can be, keep a few like results from seeming certain.
	priorSeeds = 2

	undecided = "undecided"
)

// sample counts seeds by A's half points on them. The two games of a seed share a map, so they are not
// independent: the seed is what is sampled.
type sample struct {
	pairs [5]int
	// singles are seeds that were played from one seat only.
	singles [3]int
}

// moments returns the seeds, the games, A's mean score, and the sum over seeds of the square of their points'
// distance from what that mean expects.
func (s sample) moments() (seeds, games, mean, squares float64) {
	groups := [][]int{1: s.singles[:], 2: s.pairs[:]}
	points := 0.0
	for size, counts := range groups {
		for halves, count := range counts {
			seeds, games, points = seeds+float64(count), games+float64(size*count), points+float64(halves*count)/2
		}
	}
	mean = points / max(games, 1)
	for size, counts := range groups {
		for halves, count := range counts {
			distance := float64(halves)/2 - float64(size)*mean
			squares += float64(count) * distance * distance
		}
	}
	return seeds, games, mean, squares
}

// score returns the mean with Wilson's interval, for as many independent games as would have the spread that
// the seeds show.
func (s sample) score() (mean float64, bounds [2]float64) {
	seeds, games, mean, squares := s.moments()
	if seeds == 0 {
		return 0, [2]float64{0, 1}
	}
	n := seeds
	if widest := mean * (1 - mean); widest > 0 {
		size := games / seeds
		variance := (squares/(size*size) + priorSeeds*widest) / (seeds - 1 + priorSeeds)
		n *= widest / variance
	}
	low, high := interval.OfRate(mean, n)
	return mean, [2]float64{low, high}
}

// test takes the whole pairs' mean to be normal, with the variance that they show.
func (s sample) test(h Hypotheses) Test {
	seeds, _, mean, squares := sample{pairs: s.pairs}.moments()
	variance := (squares/4 + priorSeeds*0.25) / (seeds + priorSeeds)
	test := Test{
		Hypotheses: h, Verdict: undecided, Bound: math.Log((1 - errorRate) / errorRate),
		LLR: seeds * (h.High - h.Low) * (2*mean - h.Low - h.High) / (2 * variance),
	}
	if test.LLR >= test.Bound {
		test.Verdict = "high"
	} else if test.LLR <= -test.Bound {
		test.Verdict = "low"
	}
	return test
}

// timingOf sorts times. Percentiles are by nearest rank.
func timingOf(times []time.Duration, limit time.Duration) Timing {
	if len(times) == 0 {
		return Timing{}
	}
	slices.Sort(times)
	milliseconds := func(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
	at := func(perMille int) float64 { return milliseconds(times[(len(times)*perMille+999)/1000-1]) }
	var sum time.Duration
	for _, d := range times {
		sum += d
	}
	inTime, _ := slices.BinarySearch(times, limit+1)
	return Timing{
		Turns: len(times), Mean: milliseconds(sum / time.Duration(len(times))),
		Median: at(500), P99: at(990), P999: at(999), Max: at(1000), Late: len(times) - inTime,
	}
}
