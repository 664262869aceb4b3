package hunch

import (
	"math/rand/v2"
	"testing"

	"github.com/scrapline/scrapline/core/internal/eval"
)

func TestThePackedWeightsGiveWhatThePlainOnesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 0))
	for range 1000 {
		note := Note{Topic: uint8(random.IntN(Topics))}
		for fact := range note.Facts {
			note.Facts[fact] = uint8(random.IntN(Values))
		}
		var want float32
		for unit := range Units {
			var sum float32
			for fact, value := range note.Facts {
				sum += trained.Weights[note.Topic][fact][value][unit]
			}
			want += max(sum, 0) * float32(1-2*(2*unit/Units))
		}
		if got := trained.Promise([]Note{note}); got != want {
			t.Fatalf("%v promises %v, not %v", note, got, want)
		}
	}
}

func TestTheStoredWeightsFitTheModel(t *testing.T) {
	if eval.WriteWeights(trained.List()) != trainedText {
		t.Error("they are of another size: train again")
	}
}
