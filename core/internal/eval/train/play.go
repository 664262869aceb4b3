package main

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/search"
)

// Training maps start here, far from any that the arena is asked to measure on.
const firstSeed = 1 << 40

// selfPlay shares games among the processors. Which of them plays a game makes no difference to it.
func selfPlay(m *eval.Model, games, effort int, seed uint64) []search.Sample {
	samples := make([][]search.Sample, games)
	var taken atomic.Int64
	var group sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() {
			for i := taken.Add(1) - 1; i < int64(games); i = taken.Add(1) - 1 {
				random := rand.New(rand.NewPCG(seed, uint64(i)))
				samples[i] = search.SelfPlay(m, opening(random), effort, random.Uint64())
			}
		})
	}
	group.Wait()
	return slices.Concat(samples...)
}

// opening is an official map, on which a side often has extra matter, so that the model learns what a lead is worth.
func opening(random *rand.Rand) game.Position {
	pos := mapgen.Generate(firstSeed+random.Int64N(firstSeed), false)
	for side := range pos.Matter {
		if random.IntN(3) == 0 {
			pos.Matter[side] += random.IntN(2 * game.Cost)
		}
	}
	return pos
}
