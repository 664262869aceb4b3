package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Explore returns up to MostDrafts good turns for each side, and for neither in particular. They last until the next
// call. An effort of 0 is a mere glance. After each climb it tells progress how much of the effort is spent.
func (c *Chooser) Explore(s *rules.State, effort int, progress func(spent int)) [2][]Draft {
	c.dice, c.judge.calls, c.budget = 0, 0, newBudget(Limit{Effort: effort})
	if effort == 0 {
		c.budget = budget{calls: glanceCalls}
	}
	c.begin(s)
	for side := game.Red; !c.spent(); side = side.Other() {
		c.answerMix(side)
		progress(c.judge.calls / callsPerEffort)
	}
	t := &c.table
	return [2][]Draft{t.drafts[game.Blue][:t.Count[game.Blue]], t.drafts[game.Red][:t.Count[game.Red]]}
}

// searchBoth is one search that serves both sides. It returns Blue's outlook, and a draft from each side's mix.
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
