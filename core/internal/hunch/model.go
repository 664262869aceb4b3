// Package hunch guesses whether a small change to a turn is worth evaluating, for about a twentieth of the price.
package hunch

import "github.com/scrapline/scrapline/core/internal/eval"

// The topics of a Note: what a change does on one tile, or the change as a whole.
const (
	MoreRobots = iota
	FewerRobots
	Built
	Unbuilt
	Whole
	Topics
)

// The model's size.
const (
	Facts  = 16
	Values = 8
	// Units are summed for a note: those of the first half count for the change, and the others against it.
	Units = 8
)

// Note is some facts about a change, each below Values. Their meaning is the caller's.
type Note struct {
	Topic uint8
	Facts [Facts]uint8
}

// Model has a weight for each unit, for each value of each fact of each topic.
type Model struct {
	Weights [Topics][Facts][Values][Units]float32
	// packed holds four weights to a word, so that one addition serves four units.
	packed [Topics][Facts][Values][2]uint64
}

var trained = readModel(trainedText)

// Trained returns the model that the bot plays with, which must not be changed.
func Trained() *Model { return trained }

func readModel(text string) *Model {
	m := &Model{}
	eval.ReadWeights(text, m.List())
	m.Pack()
	return m
}

// List has the weights in the order in which they are stored.
func (m *Model) List() (all []*float32) {
	m.eachRow(func(weights *[Units]float32, _ *[2]uint64) {
		for i := range weights {
			all = append(all, &weights[i])
		}
	})
	return all
}

// Pack must follow any change of the weights.
func (m *Model) Pack() {
	// No sum of such weights leaves its lane, nor does the sum of a word's lanes.
	const limit = 1<<14/Facts - 1
	m.eachRow(func(weights *[Units]float32, words *[2]uint64) {
		*words = [2]uint64{}
		for i, weight := range weights {
			words[i/4] += uint64(min(max(eval.Steps(weight), -limit), limit)) << (i % 4 * 16)
		}
	})
}

func (m *Model) eachRow(visit func(*[Units]float32, *[2]uint64)) {
	for topic := range m.Weights {
		for fact := range m.Weights[topic] {
			for value := range m.Weights[topic][fact] {
				visit(&m.Weights[topic][fact][value], &m.packed[topic][fact][value])
			}
		}
	}
}

// Promise is the logarithm of the odds that a change gains.
func (m *Model) Promise(notes []Note) float32 {
	// A lane starts half full, so its top bit says whether the sum is positive.
	const top, ones = 0x8000800080008000, 0x0001000100010001
	positiveTotal := func(sums uint64) int { return int(sums & (sums&top - sums&top>>15) * ones >> 48) }
	steps := 0
	for i := range notes {
		rows := &m.packed[notes[i].Topic]
		var pro, contra uint64 = top, top
		for fact, value := range &notes[i].Facts {
			row := &rows[fact][value%Values]
			pro, contra = pro+row[0], contra+row[1]
		}
		steps += positiveTotal(pro) - positiveTotal(contra)
	}
	return float32(steps) / eval.WeightSteps
}
