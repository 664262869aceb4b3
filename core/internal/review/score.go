package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/search"
)

// score is how a side stands.
type score struct{ margin, chance float32 }

// merit needs both numbers. By margin alone, a loser's best turn would be to seal a small loss. By chance alone, no
// turn would be better than another once a game is decided.
func (s score) merit() float32 {
	// A point of chance outweighs three tiles.
	const sureWin = 300
	return s.margin + float32(sureWin*s.chance)
}

// of turns Blue's score into a side's, or back.
func (s score) of(side game.Side) score {
	if side == game.Red {
		return score{-s.margin, 1 - s.chance}
	}
	return s
}

func (s score) plus(share float32, other score) score {
	return score{s.margin + float32(share*other.margin), s.chance + float32(share*other.chance)}
}

// costBeside is the margin that a score gives up, as far as its merit agrees. So tiles that are traded for a surer win
// are no loss, and tiles that are bought with chance are no gain.
func (s score) costBeside(best score) float32 {
	lostMargin, lostMerit := best.margin-s.margin, best.merit()-s.merit()
	return min(max(lostMargin, min(lostMerit, 0)), max(lostMerit, 0))
}

// rating is a turn's score against all the foe's drafts, with the one that punishes it most.
type rating struct {
	score
	refutation *search.Draft
}

// weigh rates a side's turn, from Blue's score against each of the foe's drafts.
func (c *critic) weigh(side game.Side, against func(reply int) score) rating {
	// The foe's likely turns were made against good ones, so they may not punish a poor one.
	const worstCaseShare = 1. / refutedEvery
	var mean score
	var worst rating
	for i, reply := range c.drafts[side.Other()] {
		s := against(i).of(side)
		if mean = mean.plus(c.expected[side.Other()][i], s); i == 0 || s.merit() < worst.merit() {
			worst = rating{s, reply}
		}
	}
	return rating{score{}.plus(1-worstCaseShare, mean).plus(worstCaseShare, worst.score), worst.refutation}
}

// rate weighs any turn as the search's drafts were weighed.
func (c *critic) rate(side game.Side, d *search.Draft) rating {
	return c.weigh(side, func(reply int) score {
		r := c.read(side, d, c.drafts[side.Other()][reply])
		return score{r.margin, r.chance}
	})
}
