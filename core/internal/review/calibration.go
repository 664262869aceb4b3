package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Reading is the model's view of a position, for Blue, before calibration.
type Reading struct {
	// Lead is from who gets where first, and Edge is the tiles that the model adds to it.
	Lead, Edge float32
	// Reach is as in eval.Features.
	Reach float32
}

// Read looks at a valid position without any search.
func Read(pos game.Position) Reading {
	s := rules.Load(pos)
	return readingOf(s, new(eval.Surveyor).Measure(s))
}

func readingOf(s *rules.State, f *eval.Features) Reading {
	owned := float32(s.Owned[game.Blue].Count() - s.Owned[game.Red].Count())
	if s.Ending() != "" {
		return Reading{Lead: owned}
	}
	r := Reading{Lead: float32(f.Lead()), Reach: f.Reach()}
	if f.Stake > 0 {
		// No lead in matter wins more than the land that both sides can reach.
		safe, stake := float32(f.SafeLead()), float32(f.Stake)
		r.Edge = min(max(eval.Trained().Margin(f), safe-stake), safe+stake) - r.Lead
	}
	// The model knows no clock. In the last turns, what it promises gives way to what is painted.
	const lastTurns = 10
	if left := float32(s.TurnsLeft()) / lastTurns; left < 1 {
		r = Reading{Lead: owned + float32(left*(r.Lead-owned)), Edge: float32(left * r.Edge), Reach: float32(left * r.Reach)}
	}
	return r
}

// Calibration turns the model's opinion into what comes true in other bots' games. The model is trained on who
// wins, so it makes large leads far too large, and on its own play, so it is too sure.
type Calibration struct {
	// Trust is the share of a small Edge that comes true. A large one levels off at Trust × Limit × Reach.
	Trust, Limit float32
	// A margin of Doubt + DoubtPerReach × Reach tiles wins 85% of the time.
	Doubt, DoubtPerReach float32
}

// Calibrated returns the calibration that users get.
func Calibrated() Calibration { return calibrated }

// Margin is Blue's expected final lead in tiles.
func (c Calibration) Margin(r Reading) float32 {
	if r.Reach == 0 {
		return r.Lead
	}
	limit := float32(c.Limit * r.Reach)
	return r.Lead + float32(float32(c.Trust*limit)*eval.Outlook(r.Edge/limit))
}

// Chance is that of winning, a draw being half a win.
func (c Calibration) Chance(margin, reach float32) float32 {
	return float32((1 + c.outlook(margin, reach)) / 2)
}

func (c Calibration) outlook(margin, reach float32) float32 {
	return eval.Outlook(margin / (c.Doubt + float32(c.DoubtPerReach*reach)))
}
