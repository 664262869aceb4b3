package main

import "math"

const leastWork = 16

// difficulty is the parts of an answer, and a half for each time that a search's work must be doubled before it finds
// one as good. The doublings are the mean over several seeds.
func difficulty(parts int, finds func(work int, seed int64) bool) float64 {
	const seeds, mostDoublings = 5, 10
	doublings := 0
	for seed := range int64(seeds) {
		for n := 0; n < mostDoublings && !finds(leastWork<<n, seed+1); n++ {
			doublings++
		}
	}
	return math.Round(10*(float64(parts)+float64(doublings)/seeds/2)) / 10
}
