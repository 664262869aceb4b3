package core_test

import (
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// longFight is the first 60 turns of a game on 24 × 12 whose board is still open then, since a sealed one takes no search.
func longFight(b *testing.B) core.Document {
	const turns = 60
	for seed := int64(1); ; seed++ {
		pos := core.Map(seed, core.Standard)
		if pos.Width != game.MaxWidth {
			continue
		}
		doc := playGame(b, pos, level(b, "best:no-opening", 1, seed), level(b, "mcts", 1, seed))
		if len(doc.Turns) > turns && !evaluationOf(b, doc.Positions[turns], core.EvaluateSettings{Effort: 1}).Exact {
			return core.Document{Form: core.FormReplay, Positions: doc.Positions[:turns+1], Turns: doc.Turns[:turns]}
		}
	}
}

func BenchmarkReview(b *testing.B) {
	doc := longFight(b)
	for b.Loop() {
		reviewOf(b, doc, core.ReviewSettings{})
	}
}

// BenchmarkEvaluate takes that game's turns 10 to 29 in turn.
func BenchmarkEvaluate(b *testing.B) {
	positions := longFight(b).Positions[9:29]
	for _, name := range []string{"turns", "turns-and-recyclers"} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				evaluationOf(b, positions[i%len(positions)], core.EvaluateSettings{NoRecyclers: name == "turns"})
			}
		})
	}
}
