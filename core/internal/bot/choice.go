package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// caution is the weight of a draft's worst case. The foe's likely turns are only a guess, and the best answer to
// them is often a gamble.
const caution = .4

// choose returns Blue's turn.
func (c *chooser) choose(s *rules.State) *draft {
	c.deliberate(s)
	return &c.table.drafts[game.Blue][c.table.favourite(game.Blue)]
}

// deliberate fills the table for a choice. Half of the climbs find threats, as in search, and half improve the
// draft that a side would now play.
func (c *chooser) deliberate(s *rules.State) {
	c.begin(s)
	for side := game.Red; !c.budget.spent(c.judge.calls); side = side.Other() {
		if c.dice.Chance(50) {
			c.extend(side)
		} else {
			c.improveFavourite(side)
		}
	}
}

func (c *chooser) improveFavourite(side game.Side) {
	t := &c.table
	t.solve(climbRounds)
	favourite, shares := t.favourite(side), t.likely(side.Other())
	answer, _ := t.refutation(side, favourite)
	shares[answer] += caution / (1 - caution)
	c.current.copyFrom(&t.drafts[side][favourite])
	var store [mostRivals]rival
	c.improve(side, c.rivals(side, shares, store[:0]), c.beats)
	c.addCurrent(side)
}

// favourite is the draft that a side would play.
func (t *table) favourite(side game.Side) int {
	worth := t.cautiousWorth(side)
	return largest(worth[:t.count[side]])
}

// cautiousWorth values a side's drafts against the foe's likely ones, and against its best answer.
func (t *table) cautiousWorth(side game.Side) [tableSize]float32 {
	shares := t.likely(side.Other())
	worth := t.worth(side, &shares)
	for i := range worth[:t.count[side]] {
		_, worst := t.refutation(side, i)
		worth[i] += float32(caution * (worst - worth[i]))
	}
	return worth
}

// likely is how often a side is taken to play each draft: the safest half of the time, the next safest a quarter,
// and so on. Real players avoid gambles, so this foretells them better than the mix does.
func (t *table) likely(side game.Side) (shares [tableSize]float32) {
	var store [tableSize]float32
	worst := store[:t.count[side]]
	for i := range worst {
		_, worst[i] = t.refutation(side, i)
	}
	for i := range worst {
		shares[i] = 1
		for _, other := range worst {
			if other > worst[i] {
				shares[i] /= 2
			}
		}
	}
	normalise(shares[:len(worst)])
	return shares
}
