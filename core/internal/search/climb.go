package search

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/hunch"
)

// A climb improves one draft by trial and error against a few of the foe's, its rivals.

const mostRivals = 4

// rival is one of the foe's drafts, with its weight in the climb and the current draft's outlook against it.
type rival struct {
	draft          *Draft
	share, outlook float32
}

// answerMix adds a side's answer to the foe's present mix.
func (c *Chooser) answerMix(side game.Side) {
	t := &c.table
	t.Solve(c.params.ClimbRounds)
	var store [mostRivals]rival
	rivals := c.rivals(side, c.softMix(side.Other()), store[:0])
	outlooks := t.against(side, &t.Mix[side.Other()])
	start := largest(outlooks[:t.Count[side]])
	if c.dice.Chance(c.params.RestartChance) {
		start = c.sample(&t.Mix[side])
	}
	c.current.copyFrom(&t.drafts[side][start])
	c.climb(side, rivals, c.meanGain)
	c.addCurrent(side)
}

// improveFavourite adds a better form of the draft that a side would now play.
func (c *Chooser) improveFavourite(side game.Side) {
	t := &c.table
	t.Solve(c.params.ClimbRounds)
	favourite, shares := t.favourite(side), t.likely(side.Other())
	answer, _ := t.refutation(side, favourite)
	shares[answer] += c.params.Caution / (1 - c.params.Caution)
	c.current.copyFrom(&t.drafts[side][favourite])
	var store [mostRivals]rival
	c.climb(side, c.rivals(side, shares, store[:0]), c.meanGain)
	c.addCurrent(side)
}

// climb tries changes to current, and keeps those that gain against the rivals.
func (c *Chooser) climb(side game.Side, rivals []rival, gainOf func(game.Side, []rival) float32) {
	p, screen := &c.params, &c.screens[side]
	for i := range rivals {
		rivals[i].outlook = c.judge.outlookFor(side, &c.current, rivals[i].draft)
	}
	screen.startClimb(&c.current, rivals)
	for tries := min(p.LeastTries+c.budget.calls/p.CallsPerTry, p.MostTries); tries > 0 && !c.spent(); tries-- {
		if tries%changesPerCall == 0 {
			c.judge.calls++
		}
		c.trial.copyFrom(&c.current)
		if kind := c.changers[side].change(&c.trial); !screen.describe(&c.current, &c.trial, kind) || !c.isPromising(side) {
			continue
		}
		gain := gainOf(side, rivals)
		if c.watch != nil {
			c.watch(screen.notes, gain)
		}
		if screen.learn(gain); gain > 0 {
			c.current, c.trial = c.trial, c.current
			screen.moveTo(&c.current, rivals)
		}
	}
}

// isPromising reports whether the hunch lets the latest change be evaluated. Now and then it lets a poorer one by.
func (c *Chooser) isPromising(side game.Side) bool {
	luck := float32(bits.LeadingZeros64(c.dice.Next()))
	return hunch.Trained().Promise(c.screens[side].notes)+float32(luck*c.params.Luck) >= c.params.LeastPromise
}

// meanGain is how much better trial does than current. If that is above 0 it records trial's outlooks.
func (c *Chooser) meanGain(side game.Side, rivals []rival) (gain float32) {
	var outlooks [mostRivals]float32
	var met float32
	for i, r := range rivals {
		outlooks[i] = c.judge.outlookFor(side, &c.trial, r.draft)
		gain += float32(r.share * (outlooks[i] - r.outlook))
		met += r.share
		// Give up once the rivals still to come are unlikely to make up for a loss.
		if gain < min(float32((met-1)*c.params.Hope), 0) {
			return gain / met
		}
	}
	if gain > 0 {
		for i := range rivals {
			rivals[i].outlook = outlooks[i]
		}
	}
	return gain
}

// rivals appends the foe's drafts that have the largest shares, the likeliest first.
func (c *Chooser) rivals(side game.Side, shares Shares, rivals []rival) []rival {
	foe := side.Other()
	var total float32
	for len(rivals) < min(mostRivals, c.table.Count[foe]) {
		i := largest(shares[:c.table.Count[foe]])
		rivals = append(rivals, rival{draft: &c.table.drafts[foe][i], share: shares[i]})
		total, shares[i] = total+shares[i], -1
	}
	for i := range rivals {
		rivals[i].share /= total
	}
	return rivals
}

// softMix is a side's mix, in which each draft has gained a random part of the softening.
func (c *Chooser) softMix(side game.Side) Shares {
	const steps = 8
	shares, count := c.table.Mix[side], c.table.Count[side]
	for i := range shares[:count] {
		shares[i] += c.params.Softening * float32(1+c.dice.Below(steps)) / float32(steps*count)
	}
	return shares
}
