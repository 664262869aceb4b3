package bot

import (
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// playMinimax picks the whole-turn draft with the best worst case, as if the foe could see it before moving.
// It has the same planner, evaluation and work as the best level; only the way of choosing differs. In turn,
// the foe climbs to refute the safest draft, and Blue climbs to raise that draft's worst case.
func (b *Bot) playMinimax(s *rules.State) Plan {
	c := &b.chooser
	if b.sealed(s) {
		return b.playBest(s)
	}
	t := &c.table
	for c.begin(s); !c.budget.spent(c.judge.calls); {
		safest, worst := t.safest()
		// Mixes of one draft each make the foe's climb a refutation, and keep both drafts in a full table.
		t.mix = [2][tableSize]float32{}
		t.mix[game.Blue][safest], t.mix[game.Red][worst] = 1, 1
		c.current.copyFrom(&t.drafts[game.Red][worst])
		c.improve(game.Red, []rival{{draft: &t.drafts[game.Blue][safest], share: 1}}, c.beats)
		t.add(game.Red, &c.current, &c.judge)

		c.current.copyFrom(&t.drafts[game.Blue][safest])
		c.improve(game.Blue, t.refutations(safest), c.isSafer)
		t.add(game.Blue, &c.current, &c.judge)
	}
	safest, _ := t.safest()
	return explain(&t.drafts[game.Blue][safest], s)
}

// safest returns Blue's draft with the best worst case, and Red's draft that gives that case.
func (t *table) safest() (blue, red int) {
	best := float32(math.Inf(-1))
	for b := 0; b < t.count[game.Blue]; b++ {
		if answer, worst := t.refutation(game.Blue, b); worst > best {
			best, blue, red = worst, b, answer
		}
	}
	return blue, red
}

// refutations lists Red's best answers to one of Blue's drafts, the best first, which is the order that cuts off soonest.
func (t *table) refutations(blue int) (rivals []rival) {
	harm := make([]float32, t.count[game.Red])
	for r := range harm {
		harm[r] = -t.payoff[blue][r]
	}
	for len(rivals) < min(mostRivals, len(harm)) {
		r := largest(harm)
		rivals, harm[r] = append(rivals, rival{draft: &t.drafts[game.Red][r]}), float32(math.Inf(-1))
		t.mix[game.Red][r] = 1
	}
	return rivals
}

// isSafer reports whether trial has a better worst case than current. As in alpha-beta, one answer that is no
// better settles it.
func (c *chooser) isSafer(side game.Side, rivals []rival) bool {
	worst := rivals[0].outcome
	for _, r := range rivals {
		worst = min(worst, r.outcome)
	}
	var outcomes [mostRivals]float32
	for i, r := range rivals {
		if outcomes[i] = c.judge.outcomeFor(side, &c.trial, r.draft); outcomes[i] <= worst {
			return false
		}
	}
	for i := range rivals {
		rivals[i].outcome = outcomes[i]
	}
	return true
}
