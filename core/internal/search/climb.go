package search

import "github.com/scrapline/scrapline/core/game"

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
	c.climb(side, rivals, c.beats)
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
	c.climb(side, c.rivals(side, shares, store[:0]), c.beats)
	c.addCurrent(side)
}

// climb tries changes to current, and keeps those that are better against the rivals.
func (c *Chooser) climb(side game.Side, rivals []rival, better func(game.Side, []rival) bool) {
	p := &c.params
	tries := min(max(c.budget.calls/p.CallsPerTry, p.LeastTries), p.MostTries)
	for i := range rivals {
		rivals[i].outlook = c.judge.outlookFor(side, &c.current, rivals[i].draft)
	}
	signature := c.current.signature()
	for ; tries > 0 && !c.spent(); tries-- {
		c.trial.copyFrom(&c.current)
		c.changers[side].change(&c.trial)
		if changed := c.trial.signature(); changed != signature && better(side, rivals) {
			c.current, c.trial, signature = c.trial, c.current, changed
		}
	}
}

// beats reports whether trial does better than current, and if so records its outlooks.
func (c *Chooser) beats(side game.Side, rivals []rival) bool {
	var outlooks [mostRivals]float32
	var gain, met float32
	for i, r := range rivals {
		outlooks[i] = c.judge.outlookFor(side, &c.trial, r.draft)
		gain += float32(r.share * (outlooks[i] - r.outlook))
		met += r.share
		// Most changes are plainly bad, so give up once the rivals still to come are unlikely to make up for it.
		if gain < float32((met-1)*c.params.Hope) {
			return false
		}
	}
	if gain <= 0 {
		return false
	}
	for i := range rivals {
		rivals[i].outlook = outlooks[i]
	}
	return true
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
