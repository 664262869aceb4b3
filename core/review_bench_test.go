package core_test

import (
	"testing"

	"github.com/scrapline/scrapline/core"
	"github.com/scrapline/scrapline/core/game"
)

// longFight is 60 turns on 24 × 12 with the board still open, which is the worst case: a sealed one takes no search.
func longFight(b *testing.B) core.Document {
	const seed, turns = 14, 60
	doc := playUntil(b, core.Map(seed, core.Standard), level(b, "greedy", 1, seed), level(b, "greedy", 1, seed+1),
		func(pos game.Position) bool { return pos.Turn > turns })
	if last := doc.Positions[len(doc.Turns)]; len(doc.Turns) < turns || last.Width != game.MaxWidth || isSealed(last) {
		b.Fatalf("this game no longer suits; choose another seed. It comes to\n%s", core.BoardText(last))
	}
	return doc
}

func BenchmarkReview(b *testing.B) {
	doc := longFight(b)
	for _, name := range []string{"chart", "checked"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				reviewOf(b, doc, core.ReviewSettings{Quick: name == "chart"})
			}
		})
	}
}

// BenchmarkEvaluate takes that game's turns 10 to 29 in turn.
func BenchmarkEvaluate(b *testing.B) {
	positions := longFight(b).Positions[9:29]
	for _, name := range []string{"quick", "firm"} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				evaluationOf(b, positions[i%len(positions)], core.EvaluateSettings{
					Stage: core.Stage{Quick: name == "quick"}, NoRecyclers: true,
				})
			}
		})
	}
}
