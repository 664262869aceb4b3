package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/search"
)

// score is how good a turn is. It needs both numbers. Ranked by margin, a loser's best turn would be to seal a small
// loss. Costed by merit, no mistake would show once a game is decided.
type score struct{ margin, merit float32 }

// scoreOf is a position's score for Blue.
func (c *Critic) scoreOf(r Reading) score {
	// A sure win has this much more merit than an even chance, so a point of chance outweighs three tiles.
	const sureWin = 150
	margin := c.calibration.Margin(r)
	outlook := outlookOfFinal(margin)
	if r.Reach > 0 {
		outlook = c.calibration.outlook(margin, r.Reach)
	}
	return score{margin, margin + float32(sureWin*outlook)}
}

// outlookOfFinal turns a final lead into 1 for a win, 0 for a draw and -1 for a loss.
func outlookOfFinal(lead float32) float32 { return min(max(lead, -1), 1) }

// weigh gives a side's turn one score, from Blue's score against each of the foe's drafts.
func (c *Critic) weigh(side game.Side, against func(reply int) score) score {
	// The foe's mix was made against good turns, so it may not punish a poor one. The worst case makes up for that.
	const worstCaseShare = .25
	var mean, worst score
	for reply := range c.drafts[side.Other()] {
		s := against(reply)
		if side == game.Red {
			s = score{-s.margin, -s.merit}
		}
		if reply == 0 {
			worst = s
		}
		mean = mean.plus(c.expected[side.Other()][reply], s)
		worst = score{min(worst.margin, s.margin), min(worst.merit, s.merit)}
	}
	return score{}.plus(1-worstCaseShare, mean).plus(worstCaseShare, worst)
}

func (s score) plus(share float32, other score) score {
	return score{s.margin + float32(share*other.margin), s.merit + float32(share*other.merit)}
}

// score weighs any turn as the search's drafts were weighed.
func (c *Critic) score(side game.Side, d *search.Draft) score {
	return c.weigh(side, func(reply int) score { return c.scoreOf(c.read(side, d, &c.drafts[side.Other()][reply])) })
}

// best returns a side's draft of most merit, and its score.
func (c *Critic) best(side game.Side) (*search.Draft, score) {
	best := 0
	for i, s := range c.scores[side] {
		if s.merit > c.scores[side][best].merit {
			best = i
		}
	}
	return &c.drafts[side][best], c.scores[side][best]
}

// cost is the margin that a score gives up, as far as its merit agrees. So tiles that are traded for a surer win are
// no loss, and tiles that are bought with chance are no gain.
func (c *Critic) cost(side game.Side, s score) float32 {
	if c.state.Ending() != "" {
		return 0
	}
	_, best := c.best(side)
	lostMargin, lostMerit := best.margin-s.margin, best.merit-s.merit
	return min(max(lostMargin, min(lostMerit, 0)), max(lostMerit, 0))
}
