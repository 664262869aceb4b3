package eval

import "math"

var trained = readModel(trainedText)

// Trained returns the model that the bot plays with, which must not be changed.
func Trained() *Model { return trained }

// Weights lists a model's weights, in the order in which they are stored.
func (m *Model) Weights() (all []*float32) {
	add := func(weights []float32) {
		for i := range weights {
			all = append(all, &weights[i])
		}
	}
	add(m.Rates[:])
	for i := range m.Units {
		add(m.Units[i].Lead[:])
		add(m.Units[i].Context[:])
		all = append(all, &m.Units[i].Output)
	}
	for i := range m.Patterns.Weights {
		add(m.Patterns.Weights[i][:])
	}
	return all
}

// Steps rounds a weight to what is stored of it.
func Steps(weight float32) int { return int(math.Round(float64(weight * WeightSteps))) }

// Text is the model's weights, as WriteWeights writes them.
func (m *Model) Text() string { return WriteWeights(m.Weights()) }

func readModel(text string) *Model {
	m := &Model{}
	ReadWeights(text, m.Weights())
	m.Patterns.Pack()
	return m
}

// WriteWeights writes a character for each weight, since the contest limits the source's length. From a space
// upwards they stand for 0, -1, 1, -2 and so on, in steps.
func WriteWeights(weights []*float32) string {
	var text []rune
	for _, weight := range weights {
		steps := rune(Steps(*weight))
		text = append(text, ' '+(steps<<1^steps>>31))
	}
	return string(text)
}

// ReadWeights undoes WriteWeights.
func ReadWeights(text string, weights []*float32) {
	for i, r := range []rune(text) {
		r -= ' '
		*weights[i] = float32(r>>1^-(r&1)) / WeightSteps
	}
}
