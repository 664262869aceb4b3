package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Reading is the model's view of a position, for Blue, before calibration.
type Reading struct {
	// Margin is the model's, and Lead is from who gets where first alone.
	Margin, Lead float32
	// Reach and Stake are as in Features.
	Reach, Stake float32
}

func readingOf(s *rules.State, f *Features) Reading {
	owned := float32(s.Owned[game.Blue].Count() - s.Owned[game.Red].Count())
	if s.Ending() != "" {
		return Reading{Margin: owned, Lead: owned}
	}
	r := Reading{Margin: trained.Margin(f), Lead: float32(f.Lead()), Reach: f.Reach(), Stake: float32(f.Stake)}
	if f.Stake > 0 {
		// No lead in matter wins more than the land that both sides can reach.
		safe := float32(f.Side[game.Blue][landSafe] - f.Side[game.Red][landSafe])
		r.Margin = min(max(r.Margin, safe-r.Stake), safe+r.Stake)
	}
	// The model knows no clock. In the last turns, what it promises gives way to what is painted.
	const lastTurns = 10
	if left := game.LastTurn + 1 - s.Turn; left < lastTurns {
		promised := r
		r = Reading{}
		r.add(&promised, float32(left)/lastTurns)
		r.add(&Reading{Margin: owned, Lead: owned}, float32(lastTurns-left)/lastTurns)
	}
	return r
}

func (r *Reading) add(other *Reading, share float32) {
	r.Margin += float32(share * other.Margin)
	r.Lead += float32(share * other.Lead)
	r.Reach += float32(share * other.Reach)
	r.Stake += float32(share * other.Stake)
}

// Calibration turns a Reading into what comes true in games between other bots.
type Calibration struct {
	// Trust is the share of the model's correction to the lead that comes true.
	Trust float32
	// Doubt is the margin that makes a win 85% likely: so many tiles, and so many more for each of Reach.
	Doubt [2]float32
}

var calibrated = Calibration{Trust: .8, Doubt: [2]float32{1, 2}}

// Margin is Blue's expected final lead in tiles.
func (c *Calibration) Margin(r *Reading) float32 {
	return r.Lead + float32(c.Trust*(r.Margin-r.Lead))
}

// Chance is Blue's chance of winning.
func (c *Calibration) Chance(r *Reading) float32 {
	return (1 + Outlook(c.Margin(r)/(c.Doubt[0]+float32(c.Doubt[1]*r.Reach)))) / 2
}
