package main

import (
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/search"
)

// example is a sample made ready for fitting.
type example struct {
	features eval.Features
	outlook  float32
}

func newExamples(samples []search.Sample) []example {
	surveyor := &eval.Surveyor{}
	examples := make([]example, len(samples))
	for i := range samples {
		f := *surveyor.Measure(&samples[i].State)
		f.Spots = [2][]eval.Spot{slices.Clone(f.Spots[0]), slices.Clone(f.Spots[1])}
		examples[i] = example{features: f, outlook: samples[i].Outlook}
	}
	return examples
}

// miss fills in the inputs, and returns how far the model is off and how fast that changes with the edge.
func (e *example) miss(m *eval.Model, in *eval.Inputs) (miss, slope float32) {
	f := &e.features
	in.Fill(f, &m.Patterns)
	margin := float32(f.Lead()) + f.Reach()*m.Edge(in)
	outlook := eval.Outlook(margin / f.Doubt())
	flatness := 1 - outlook*outlook
	slope = f.Reach() / f.Doubt() * flatness * float32(math.Sqrt(float64(flatness)))
	return outlook + eval.TieBreak(margin) - e.outlook, slope
}

func meanError(m *eval.Model, examples []example) float64 {
	var in eval.Inputs
	sum := 0.0
	for i := range examples {
		miss, _ := examples[i].miss(m, &in)
		sum += float64(miss * miss)
	}
	return math.Sqrt(sum / float64(len(examples)))
}

// addGradient adds the slope of the squared miss with each of the model's weights.
func (e *example) addGradient(m, gradient *eval.Model) {
	var in eval.Inputs
	miss, slope := e.miss(m, &in)
	pull := miss * slope
	const first, last = eval.FeatureCount, eval.FeatureCount + eval.PatternCount
	// How the miss pulls on the inputs that the patterns make.
	var onLead, onContext [eval.PatternCount]float32
	addScaled(gradient.Rates[:], in.Lead[:], pull)
	addScaled(onLead[:], m.Rates[first:last], pull)
	for i := range m.Units {
		unit, sum := &m.Units[i], &gradient.Units[i]
		blue, red := unit.Activity(&in)
		lead, context := pull*unit.Output*(isOn(blue)+isOn(red)), pull*unit.Output*(isOn(blue)-isOn(red))
		sum.Output += pull * (blue - red)
		addScaled(sum.Lead[:], in.Lead[:], lead)
		addScaled(sum.Context[:], in.Context[:], context)
		addScaled(onLead[:], unit.Lead[first:last], lead)
		addScaled(onContext[:], unit.Context[first:last], context)
	}
	leadScale, contextScale := e.features.PatternScales()
	for side, sign := range []float32{1, -1} {
		var onTotal [eval.PatternCount]float32
		addScaled(onTotal[:], onLead[:], sign*leadScale)
		addScaled(onTotal[:], onContext[:], contextScale)
		addSpotGradients(&m.Patterns, &gradient.Patterns, e.features.Spots[side], &onTotal)
	}
}

func addSpotGradients(p, gradient *eval.Patterns, spots []eval.Spot, onTotal *[eval.PatternCount]float32) {
	for i := range spots {
		strengths := p.Totals(spots[i : i+1])
		for first := 0; first < eval.PatternCount; first += 4 {
			// Four at a time stay in registers.
			pull := func(k int) float32 { return onTotal[first+k] * float32(min(strengths[first+k], 1)) }
			a, b, c, d := pull(0), pull(1), pull(2), pull(3)
			for _, fact := range &spots[i] {
				row := (*[4]float32)(gradient.Weights[fact][first:])
				row[0], row[1], row[2], row[3] = row[0]+a, row[1]+b, row[2]+c, row[3]+d
			}
		}
	}
}

func isOn(activity float32) float32 {
	if activity > 0 {
		return 1
	}
	return 0
}

func addScaled(sum, values []float32, factor float32) {
	if factor == 0 {
		return
	}
	sum = sum[:len(values)]
	for i, value := range values {
		sum[i] += factor * value
	}
}
