package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// These searches serve both sides at once, for reviews and for training.

// Calls is the work of the latest search.
func (c *Chooser) Calls() int { return c.judge.calls }

// Explore returns up to MostDrafts good turns for each side. After each climb it tells progress how much of the effort
// is spent.
func (c *Chooser) Explore(s *rules.State, effort int, progress func(spent int)) (drafts [2][]*Draft) {
	c.startTurn(s, Limit{Effort: effort})
	c.hurryIfSealed(s)
	c.begin(s)
	for side := game.Red; !c.spent(); side = side.Other() {
		c.improve(side)
		progress(c.judge.calls / callsPerEffort)
	}
	for side, count := range c.table.Count {
		for i := range c.table.drafts[side][:count] {
			drafts[side] = append(drafts[side], c.table.drafts[side][i].Clone())
		}
	}
	return drafts
}

// ChooseBoth returns the turn that each side would play after so many calls. They last until the next search.
func (c *Chooser) ChooseBoth(s *rules.State, calls int, seed uint64) (drafts [2]*Draft) {
	c.dice, c.judge.calls, c.budget = dice.Dice(seed), 0, budget{calls: calls}
	proof := c.prove(s)
	if c.hurryIfSealed(s); proof.WallToPlay(game.Blue) != nil || proof.WallToPlay(game.Red) != nil {
		// The result is settled, and only a tile or two are left to play for.
		c.budget.atMost(calls / 4)
	}
	c.deliberate(s, game.Side(c.dice.Below(2)))
	for side := game.Blue; side <= game.Red; side++ {
		drafts[side] = &c.table.drafts[side][c.table.favourite(side)]
		if wall := proof.WallToPlay(side); wall != nil {
			drafts[side] = c.Behind(wall, s, side)
		}
	}
	return drafts
}

// Answer improves a side's draft against one of the foe's, which it sees.
func (c *Chooser) Answer(s *rules.State, side game.Side, start, foe *Draft, effort int) *Draft {
	c.startTurn(s, Limit{Effort: effort})
	c.hurryIfSealed(s)
	c.begin(s)
	c.current.copyFrom(start)
	for !c.spent() {
		c.climb(side, []rival{{draft: foe, share: 1}}, c.meanGain)
	}
	return c.current.Clone()
}

// searchBoth returns Blue's outlook, and a draft from each side's mix.
func (c *Chooser) searchBoth(s *rules.State, calls int) (float32, [2]*Draft) {
	before := c.judge.calls
	c.judge.calls, c.budget = 0, budget{calls: calls}
	first := game.Side(c.dice.Below(2)).Other()
	c.begin(s)
	for side := first; !c.spent(); side = side.Other() {
		c.answerMix(side)
	}
	c.judge.calls += before
	t := &c.table
	t.Solve(ThoroughRounds)
	blue, red := c.sample(&t.Mix[game.Blue]), c.sample(&t.Mix[game.Red])
	return t.outlook(), [2]*Draft{&t.drafts[game.Blue][blue], &t.drafts[game.Red][red]}
}
