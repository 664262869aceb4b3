package main

import (
	"math"
	"math/rand/v2"
	"sync"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

const pairsPerRound = 16

// playRound turns every knob a step up or down at random, plays that against its opposite from both seats, and moves
// the values a little toward the winner.
func playRound(values map[string]float64, round int, s settings) {
	const firstSeed, firstRate = 1 << 41, .02
	var ways [pairsPerRound][]float64
	var results [pairsPerRound]float64
	var pairs sync.WaitGroup
	for i := range ways {
		seed := int64(firstSeed + round*pairsPerRound + i)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		up, down := search.Defaults(), search.Defaults()
		for _, k := range knobs {
			way := k.step * float64(2*random.IntN(2)-1)
			k.set(&up, values[k.name]+way)
			k.set(&down, values[k.name]-way)
			ways[i] = append(ways[i], way)
		}
		pairs.Go(func() { results[i] = duel(up, down, seed, s.effort) - duel(down, up, seed, s.effort) })
	}
	pairs.Wait()
	rate := firstRate * (1 - .8*float64(round)/float64(s.rounds))
	for i, result := range results {
		for n, k := range knobs {
			values[k.name] = k.within(values[k.name] + rate*result*ways[i][n])
		}
	}
}

// duel returns Blue's outlook once a game is as good as decided.
func duel(blue, red search.Params, seed int64, effort int) float64 {
	const lastTurn, decided = 45, 4
	choosers := [2]*search.Chooser{search.NewChooser(blue), search.NewChooser(red)}
	limit := search.Limit{Effort: effort, Seed: seed}
	s := rules.Load(mapgen.Generate(seed, false))
	var engine rules.Engine
	var surveyor eval.Surveyor
	for {
		engine.Play(s, &choosers[game.Blue].Choose(s, limit).Orders,
			&choosers[game.Red].Choose(rules.Load(s.Position().Swapped()), limit).Orders)
		f := surveyor.Measure(s)
		lead := eval.Trained().Margin(f) / f.Doubt()
		if f.Stake == 0 || s.Ending() != "" || s.Turn > lastTurn || math.Abs(float64(lead)) > decided {
			return float64(eval.Outlook(2 * lead))
		}
	}
}
