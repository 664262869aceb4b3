package main

import (
	"math"
	"math/rand/v2"
	"runtime"
	"sync"

	"github.com/scrapline/scrapline/core/internal/eval"
)

// fitter minimises the squared miss with Adam and weight decay. Play uses a running average of its steps.
type fitter struct {
	Model, Average     eval.Model
	Momentum, Variance []float32
	Steps              float64
}

func newFitter(start eval.Model, random *rand.Rand) *fitter {
	scatter := func(weights []float32, spread float32) {
		for i := range weights {
			weights[i] = float32(random.NormFloat64()) * spread
		}
	}
	// What is all zero has no gradient to wake it, so it starts afresh.
	for i := range start.Units {
		if unit := &start.Units[i]; unit.Output == 0 {
			scatter(unit.Lead[:], 1./8)
			scatter(unit.Context[:], 1./8)
		}
	}
	if start.Patterns == (eval.Patterns{}) {
		for fact := range start.Patterns.Weights {
			scatter(start.Patterns.Weights[fact][:], 1./16)
		}
	}
	count := len(start.Weights())
	return &fitter{Model: start, Average: start, Momentum: make([]float32, count), Variance: make([]float32, count)}
}

func (f *fitter) train(examples []example, draws int, rate float32, random *rand.Rand) {
	const batch, decay, averaging = 256, .02, .002
	weights, averages := f.Model.Weights(), f.Average.Weights()
	// Each processor sums the gradient of its part of a batch.
	parts := make([]eval.Model, runtime.GOMAXPROCS(0))
	gradients := make([][]*float32, len(parts))
	for part := range parts {
		gradients[part] = parts[part].Weights()
	}
	for range draws / batch {
		f.Model.Patterns.Pack()
		var drawn [batch]*example
		for i := range drawn {
			drawn[i] = &examples[random.IntN(len(examples))]
		}
		var group sync.WaitGroup
		for part := range parts {
			group.Go(func() {
				parts[part] = eval.Model{}
				for i := part; i < batch; i += len(parts) {
					drawn[i].addGradient(&f.Model, &parts[part])
				}
			})
		}
		group.Wait()
		f.Steps++
		warmUp := float32(math.Sqrt(1 - math.Pow(.999, f.Steps)))
		for i, weight := range weights {
			var g float32
			for _, gradient := range gradients {
				g += *gradient[i]
			}
			f.Momentum[i] += .1 * (g - f.Momentum[i])
			f.Variance[i] += .001 * (g*g - f.Variance[i])
			spread := float32(math.Sqrt(float64(f.Variance[i]))) + 1e-6
			*weight -= rate * (warmUp*f.Momentum[i]/spread + decay**weight)
			*averages[i] += averaging * (*weight - *averages[i])
		}
	}
	f.Average.Patterns.Pack()
}
