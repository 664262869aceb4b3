package main

import (
	"math"
	"math/rand/v2"

	"github.com/scrapline/scrapline/core/internal/hunch"
)

// fitter is logistic regression through the model's units, by stochastic gradient descent.
type fitter struct {
	model hunch.Model
	sums  [][hunch.Units]float32
}

func newFitter(random *rand.Rand) *fitter {
	const spread = .08
	f := &fitter{}
	for _, weight := range f.model.List() {
		*weight = float32(spread * random.NormFloat64())
	}
	return f
}

// pass goes over the trials once, with a rate that falls to nothing by the end of the last, and returns the mean loss.
func (f *fitter) pass(trials []trial, pass, passes int, random *rand.Rand) (loss float64) {
	const firstRate = .006
	random.Shuffle(len(trials), func(i, j int) { trials[i], trials[j] = trials[j], trials[i] })
	for i, t := range trials {
		left := 1 - float64(pass*len(trials)+i)/float64(passes*len(trials))
		chance := 1 / (1 + math.Exp(-f.promise(t.notes)))
		slope := -chance
		if t.gain > 0 {
			// A large gain counts for more than a small one.
			const usualGain, most = .01, 3
			weight := min(math.Sqrt(float64(t.gain)/usualGain), most)
			slope, loss = weight*(1-chance), loss-weight*math.Log(chance)
		} else {
			loss -= math.Log(1 - chance)
		}
		f.nudge(t.notes, float32(firstRate*left*slope))
	}
	return loss / float64(len(trials))
}

// signs say which way each unit counts.
var signs = [hunch.Units]float32{1, 1, 1, 1, -1, -1, -1, -1}

// promise is Model.Promise before rounding. It keeps each note's sums for nudge.
func (f *fitter) promise(notes []hunch.Note) (promise float64) {
	f.sums = f.sums[:0]
	for _, note := range notes {
		var sums [hunch.Units]float32
		for fact, value := range note.Facts {
			for unit, weight := range &f.model.Weights[note.Topic][fact][value] {
				sums[unit] += weight
			}
		}
		for unit, sum := range sums {
			promise += float64(signs[unit] * max(sum, 0))
		}
		f.sums = append(f.sums, sums)
	}
	return promise
}

func (f *fitter) nudge(notes []hunch.Note, step float32) {
	for i, note := range notes {
		var steps [hunch.Units]float32
		for unit, sum := range f.sums[i] {
			if sum > 0 {
				steps[unit] = signs[unit] * step
			}
		}
		for fact, value := range note.Facts {
			row := &f.model.Weights[note.Topic][fact][value]
			for unit, each := range &steps {
				row[unit] += each
			}
		}
	}
}
