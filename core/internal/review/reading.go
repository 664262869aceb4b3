package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// The model is trained on who wins, so it makes large leads far too large. These are fitted to strong play-outs.
const (
	// trust is the share that comes true of a small edge. A large one levels off at trust × limit × reach.
	trust, limit = 1.2, 1.24
	// A margin of doubtPerReach × reach tiles wins 85% of the time.
	doubtPerReach = 1
	// A leader seals a narrow, sure win. So it gives back this share of a small lead, up to about so many reaches.
	givenBack, givenBackReaches = .8, 3
)

// reading is the model's view of a position for Blue, without any search. Its reach is as in eval.Features.
type reading struct{ margin, chance, reach float32 }

func readingOf(s *rules.State, f *eval.Features) reading {
	owned := float32(s.Owned[game.Blue].Count() - s.Owned[game.Red].Count())
	if s.Ending() != "" {
		return finalReading(owned)
	}
	margin, reach := float32(f.Lead()), f.Reach()
	if f.Stake > 0 {
		// No lead in matter wins more than the land that both sides can reach.
		safe, stake := float32(f.SafeLead()), float32(f.Stake)
		edge := min(max(eval.Trained().Margin(f), safe-stake), safe+stake) - margin
		most := float32(limit * reach)
		margin += float32(float32(trust*most) * eval.Outlook(edge/most))
	}
	// The model knows no clock. In the last turns, what it promises gives way to what is painted.
	const lastTurns = 10
	if left := float32(s.TurnsLeft()) / lastTurns; left < 1 {
		margin, reach = owned+float32(left*(margin-owned)), float32(left*reach)
	}
	if reach == 0 {
		return finalReading(margin)
	}
	chance, price := float32((1+eval.Outlook(margin/float32(doubtPerReach*reach)))/2), float32(givenBackReaches*reach)
	return reading{margin - float32(float32(givenBack*price)*eval.Outlook(margin/price)), chance, reach}
}

func finalReading(lead float32) reading {
	return reading{margin: lead, chance: float32((1 + min(max(lead, -1), 1)) / 2)}
}
