package review

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// critic rates turns on one position, by looking one turn ahead. Its drafts are found before it sees anyone's orders,
// so every turn that it is asked about meets the same replies.
type critic struct {
	state  *rules.State
	fronts *[2]front.Front
	// blue is how Blue stands if both sides play their mixes.
	blue reading
	// drafts are each side's turns, with how likely each is to be played, its rating, and their order by merit.
	drafts   [2][]*search.Draft
	expected [2]search.Shares
	ratings  [2][]rating
	ranked   [2][]int
	// next is the position last read.
	next     rules.State
	engine   rules.Engine
	surveyor eval.Surveyor
}

// newCritic plays the drafts against each other. A side's proved turn, if it has one, is its best whatever its merit.
func newCritic(fronts *[2]front.Front, drafts [2][]*search.Draft, proved [2]*search.Draft) *critic {
	c := &critic{state: fronts[game.Blue].State, fronts: fronts}
	c.surveyor.Reset(c.state)
	for side, all := range drafts {
		if proved[side] != nil {
			all = append([]*search.Draft{proved[side]}, all[:min(len(all), search.MostDrafts-1)]...)
		}
		for _, d := range all {
			c.drafts[side] = append(c.drafts[side], d.Moved(view{}.cell))
		}
	}
	c.solve()
	for side, ratings := range c.ratings {
		for i := range ratings {
			c.ranked[side] = append(c.ranked[side], i)
		}
		rest := c.ranked[side]
		if proved[side] != nil {
			rest = rest[1:]
		}
		slices.SortStableFunc(rest, func(a, b int) int { return cmp.Compare(ratings[b].merit(), ratings[a].merit()) })
	}
	return c
}

func (c *critic) solve() {
	blues, reds := c.drafts[game.Blue], c.drafts[game.Red]
	merits := search.Matrix{Count: [2]int{len(blues), len(reds)}}
	var scores [search.MostDrafts][search.MostDrafts]score
	var reaches [search.MostDrafts][search.MostDrafts]float32
	for b := range blues {
		for r := range reds {
			reading := c.read(game.Blue, blues[b], reds[r])
			scores[b][r], reaches[b][r] = score{reading.margin, reading.chance}, reading.reach
			merits.Payoff[b][r] = scores[b][r].merit()
		}
	}
	merits.Solve(search.ThoroughRounds)
	var mean score
	for b, share := range merits.Mix[game.Blue][:len(blues)] {
		for r := range reds {
			mean = mean.plus(float32(share*merits.Mix[game.Red][r]), scores[b][r])
		}
		c.blue.reach += float32(share * merits.Mix[game.Red].Mean(reaches[b][:]))
	}
	c.blue.margin, c.blue.chance = mean.margin, mean.chance
	// The mix finds threats, and real players avoid gambles, so a side is expected to do half of each.
	for side := game.Blue; side <= game.Red; side++ {
		for i, share := range merits.Likely(side, .5) {
			c.expected[side][i] = float32((share + merits.Mix[side][i]) / 2)
		}
	}
	for b := range blues {
		c.ratings[game.Blue] = append(c.ratings[game.Blue], c.weigh(game.Blue, func(r int) score { return scores[b][r] }))
	}
	for r := range reds {
		c.ratings[game.Red] = append(c.ratings[game.Red], c.weigh(game.Red, func(b int) score { return scores[b][r] }))
	}
}

func (c *critic) best(side game.Side) (*search.Draft, rating) {
	first := c.ranked[side][0]
	return c.drafts[side][first], c.ratings[side][first]
}

// read plays a side's draft against the foe's, and reads the result for Blue. A draft with negative funds borrows
// against the turn's income.
func (c *critic) read(side game.Side, own, foe *search.Draft) reading {
	var drafts [2]*search.Draft
	drafts[side], drafts[side.Other()] = own, foe
	blue, red := &drafts[game.Blue].Orders, &drafts[game.Red].Orders
	c.next = *c.state
	for each, d := range drafts {
		c.next.Matter[each] -= min(d.Funds, 0) * game.Cost
	}
	c.engine.Play(&c.next, blue, red)
	for each, d := range drafts {
		c.next.Matter[each] += min(d.Funds, 0) * game.Cost
	}
	return readingOf(&c.next, c.surveyor.After(&c.next, blue, red))
}
