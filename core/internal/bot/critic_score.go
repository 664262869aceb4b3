package bot

import "github.com/scrapline/scrapline/core/game"

// score is what a turn is worth. Turns are ranked by merit, which is mostly the chance of winning: by tiles alone, the
// best that a loser could do would be to seal a small loss. But costs are in tiles, since the chance hides every
// mistake in a game that is decided.
type score struct{ tiles, merit float32 }

// scoreOf is a position's worth to Blue.
func (c *Critic) scoreOf(r Reading) score {
	// A sure win has this much more merit than an even chance, so a point of chance outweighs three tiles.
	const sureWin = 150
	tiles := c.calibration.Margin(r)
	outlook := verdictOf(tiles)
	if r.Reach > 0 {
		outlook = c.calibration.outlook(tiles, r.Reach)
	}
	return score{tiles, tiles + float32(sureWin*outlook)}
}

// verdictOf turns a final lead into 1 for a win, 0 for a draw and -1 for a loss.
func verdictOf(lead float32) float32 { return min(max(lead, -1), 1) }

// weigh sums up for a side a turn's outcomes, which are Blue's, against the foe's drafts. The worst counts extra: the
// foe's mix was made against good turns, and has no reason to punish a hole that none of them leaves.
func (c *Critic) weigh(side game.Side, outcome func(reply int) score) score {
	const caution = .25
	var mean, worst score
	for reply, share := range c.expected[side.Other()][:c.chooser.table.count[side.Other()]] {
		s := outcome(reply)
		if side == game.Red {
			s = score{-s.tiles, -s.merit}
		}
		if reply == 0 {
			worst = s
		}
		mean, worst = mean.plus(share, s), score{min(worst.tiles, s.tiles), min(worst.merit, s.merit)}
	}
	return score{}.plus(1-caution, mean).plus(caution, worst)
}

func (s score) plus(share float32, other score) score {
	return score{s.tiles + float32(share*other.tiles), s.merit + float32(share*other.merit)}
}

// score is what any turn is worth to a side, on the footing of scores.
func (c *Critic) score(side game.Side, d *draft) score {
	return c.weigh(side, func(reply int) score {
		drafts := [2]*draft{d, d}
		drafts[side.Other()] = &c.drafts(side.Other())[reply]
		return c.scoreOf(c.read(drafts))
	})
}

// best returns a side's best draft, and its score.
func (c *Critic) best(side game.Side) (*draft, score) {
	best := 0
	for i := range c.drafts(side) {
		if c.scores[side][i].merit > c.scores[side][best].merit {
			best = i
		}
	}
	return &c.drafts(side)[best], c.scores[side][best]
}

// shortfall is the tiles by which a score is below the side's best, as far as its merit agrees: tiles given up for a
// surer win are no loss, and tiles bought with chance are no gain. A game that is over has nothing to lose.
func (c *Critic) shortfall(side game.Side, s score) float32 {
	if c.state.Ending() != "" {
		return 0
	}
	_, best := c.best(side)
	merit := best.merit - s.merit
	return min(max(best.tiles-s.tiles, min(merit, 0)), max(merit, 0))
}
