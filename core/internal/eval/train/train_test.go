package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/scrapline/scrapline/core/internal/eval"
)

func TestAStoppedRunEndsAsAnUnbrokenOneDoes(t *testing.T) {
	weightsAfter := func(stops ...int) []byte {
		dir := t.TempDir()
		s := settings{
			games: 2, memory: 50, effort: 1, draws: 200, rate: .01, folder: dir, out: filepath.Join(dir, "weights.go"),
		}
		for _, s.rounds = range stops {
			if err := run(s); err != nil {
				t.Fatal(err)
			}
		}
		text, err := os.ReadFile(s.out)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	whole := weightsAfter(3)
	if !bytes.Equal(weightsAfter(2, 3), whole) || bytes.Equal(weightsAfter(2), whole) {
		t.Error("the third round differs after a stop, or changes nothing")
	}
}

func TestTheGradientOfThePatternsLeadsDownhill(t *testing.T) {
	model := *eval.Trained()
	samples := selfPlay(&model, 4, 1, 1)
	examples := newExamples(samples)
	var gradient eval.Model
	for i := range examples {
		examples[i].addGradient(&model, &gradient)
	}
	before := meanError(&model, examples)
	for fact, slopes := range gradient.Patterns.Weights {
		for i, slope := range slopes {
			model.Patterns.Weights[fact][i] -= (isOn(slope) - isOn(-slope)) / eval.WeightSteps
		}
	}
	model.Patterns.Pack()
	if after := meanError(&model, examples); after >= before {
		t.Errorf("the error goes from %.4f to %.4f", before, after)
	}
}
