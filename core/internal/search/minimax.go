package search

import (
	"math"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// playMinimax picks the whole-turn draft with the best worst case, as if the foe could see it before moving.
// It has the same planner, evaluation and work as the best level; only the way of choosing differs. In turn,
// the foe climbs to refute the safest draft, and Blue climbs to raise that draft's worst case.
func (b *Bot) playMinimax(s *rules.State) Plan {
	c := b.chooser
	if c.isSealed(s) {
		return b.playBest(s)
	}
	t := &c.table
	for c.begin(s); !c.spent(); {
		safest, worst := t.safest()
		// A full table drops the draft with the least share, which must not be one of these two.
		t.Mix = [2]Shares{}
		t.Mix[game.Blue][safest], t.Mix[game.Red][worst] = 1, 1
		c.current.copyFrom(&t.drafts[game.Red][worst])
		c.climb(game.Red, []rival{{draft: &t.drafts[game.Blue][safest], share: 1}}, c.meanGain)
		t.add(game.Red, &c.current, &c.judge)

		c.current.copyFrom(&t.drafts[game.Blue][safest])
		c.climb(game.Blue, t.refutations(safest), c.worstGain)
		t.add(game.Blue, &c.current, &c.judge)
	}
	safest, _ := t.safest()
	return explain(&t.drafts[game.Blue][safest], s)
}

// safest returns Blue's draft with the best worst case, and Red's draft that gives that case.
func (t *table) safest() (blue, red int) {
	best := float32(math.Inf(-1))
	for b := 0; b < t.Count[game.Blue]; b++ {
		if answer, worst := t.refutation(game.Blue, b); worst > best {
			best, blue, red = worst, b, answer
		}
	}
	return blue, red
}

// refutations lists Red's best answers to one of Blue's drafts, the best first, which is the order that cuts off
// soonest.
func (t *table) refutations(blue int) (rivals []rival) {
	harm := make([]float32, t.Count[game.Red])
	for r := range harm {
		harm[r] = -t.Payoff[blue][r]
	}
	for len(rivals) < min(mostRivals, len(harm)) {
		r := largest(harm)
		rivals, harm[r] = append(rivals, rival{draft: &t.drafts[game.Red][r]}), float32(math.Inf(-1))
		t.Mix[game.Red][r] = 1
	}
	return rivals
}

// worstGain is how much better trial's worst case is than current's. As in alpha-beta, one answer that is no better
// settles it.
func (c *Chooser) worstGain(side game.Side, rivals []rival) float32 {
	worst := rivals[0].outlook
	for _, r := range rivals {
		worst = min(worst, r.outlook)
	}
	var outlooks [mostRivals]float32
	for i, r := range rivals {
		if outlooks[i] = c.judge.outlookFor(side, &c.trial, r.draft); outlooks[i] <= worst {
			return outlooks[i] - worst
		}
	}
	for i := range rivals {
		rivals[i].outlook = outlooks[i]
	}
	return slices.Min(outlooks[:len(rivals)]) - worst
}
