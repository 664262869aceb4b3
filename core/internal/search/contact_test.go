package search

import (
	"math"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/mapgen"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// leadAtFirstContact plays until the sides' tiles touch, and returns how many more tiles Blue then gets to first.
func leadAtFirstContact(b *testing.B, pos game.Position, levels [2]string, seed int64) float64 {
	for {
		var lines [2]string
		for side, level := range levels {
			lines[side] = mustNew(b, Settings{Level: level, Effort: 5, Seed: seed}).Play(pos, game.Side(side)).Commands()
		}
		turn, err := rules.Step(pos, lines[game.Blue], lines[game.Red])
		if err != nil {
			b.Fatal(err)
		}
		pos = turn.Next
		s := rules.Load(pos)
		f := new(eval.Surveyor).Measure(s)
		if touching := s.Owned[game.Blue].Around(s.Owned[game.Red]); !touching.Empty() || f.Stake == 0 || turn.Ending != "" {
			return float64(f.Lead())
		}
	}
}

// BenchmarkFirstContact measures land, not time: the lead of a bot that lacks one of the method's steps over one that
// has it. Each iteration is one map, played from both seats.
func BenchmarkFirstContact(b *testing.B) {
	for _, whole := range []string{"best:no-chooser,", "best:"} {
		for _, part := range []string{"no-chains", "no-spawns", "no-late", "no-chains,no-spawns,no-late"} {
			lacking := whole + part
			b.Run(lacking, func(b *testing.B) {
				var sum, squares, maps float64
				for seed := int64(80001); b.Loop(); seed++ {
					pos := mapgen.Generate(seed, false)
					lead := (leadAtFirstContact(b, pos, [2]string{lacking, whole}, seed) - leadAtFirstContact(b, pos,
						[2]string{whole, lacking}, seed)) / 2
					sum, squares, maps = sum+lead, squares+lead*lead, maps+1
				}
				mean := sum / maps
				b.ReportMetric(mean, "tiles")
				b.ReportMetric(1.96*math.Sqrt((squares/maps-mean*mean)/(maps-1)), "±95%")
			})
		}
	}
}
