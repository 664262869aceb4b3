package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// Critic values turns on one position. Its one search is made before it sees anyone's orders, so every turn that it
// is asked about meets the same replies.
type Critic struct {
	calibration Calibration
	state       *rules.State
	// swapped is true if the critic has exchanged the sides. Its exported methods hide that.
	swapped bool
	fronts  [2]front.Front
	// blue is Blue's prospects.
	blue Prospects
	// drafts are the search's turns for each side, with how likely each is to be played and its score.
	drafts   [2][]search.Draft
	expected [2]search.Shares
	scores   [2][]score
	// next is the position last read.
	next     rules.State
	engine   rules.Engine
	surveyor eval.Surveyor
}

// NewCritic searches a valid position. If progress is not nil, it is told how much of the effort is spent.
func NewCritic(pos game.Position, effort int, calibration Calibration, progress func(done, total int)) *Critic {
	c := &Critic{calibration: calibration, state: rules.Load(pos)}
	// The side with the first tile is always searched as Blue, so that colours make no difference.
	owned := c.state.Owned[game.Blue].Or(c.state.Owned[game.Red])
	if !owned.Empty() && c.state.Owner(owned.Pop()) == game.Red {
		c.state, c.swapped = rules.Load(pos.Swapped()), true
	}
	for side := range c.fronts {
		c.fronts[side].Reset(c.state, game.Side(side))
	}
	c.surveyor.Reset(c.state)

	tiles, exact := endgame.Sealed(&c.fronts[game.Blue])
	params, searchEffort := search.Defaults(), effort
	// Playing for tiles finds the turns that matter even in a game that is decided.
	params.ForTiles = true
	if exact {
		searchEffort = 0 // There is nothing to find but a way to paint.
	}
	c.drafts = search.NewChooser(params).Explore(c.state, searchEffort, func(spent int) {
		if progress != nil {
			progress(min(spent, effort), effort)
		}
	})
	c.solve()
	if exact {
		lead := float32(tiles[game.Blue] - tiles[game.Red])
		c.blue = Prospects{Margin: lead, Chance: (1 + outlookOfFinal(lead)) / 2, Exact: true}
	}
	return c
}

// solve plays the drafts against each other for merit. The search's own outlooks are not calibrated.
func (c *Critic) solve() {
	// This much of a side's play is spread evenly over its drafts.
	const softening = .25
	blues, reds := c.drafts[game.Blue], c.drafts[game.Red]
	merits := search.Matrix{Count: [2]int{len(blues), len(reds)}}
	var margins, reaches [search.MostDrafts][search.MostDrafts]float32
	for b := range blues {
		for r := range reds {
			reading := c.read(game.Blue, &blues[b], &reds[r])
			s := c.scoreOf(reading)
			merits.Payoff[b][r], margins[b][r], reaches[b][r] = s.merit, s.margin, reading.Reach
		}
	}
	merits.Solve(search.ThoroughRounds)
	for b, share := range merits.Mix[game.Blue] {
		c.blue.Margin += float32(share * merits.Mix[game.Red].Mean(margins[b][:]))
		c.blue.Reach += float32(share * merits.Mix[game.Red].Mean(reaches[b][:]))
	}
	c.blue.Chance = c.calibration.Chance(c.blue.Margin, c.blue.Reach)
	for side, count := range merits.Count {
		for i := range count {
			c.expected[side][i] = float32((1-softening)*merits.Mix[side][i]) + softening/float32(count)
		}
	}
	pair := func(b, r int) score { return score{margins[b][r], merits.Payoff[b][r]} }
	for b := range blues {
		c.scores[game.Blue] = append(c.scores[game.Blue], c.weigh(game.Blue, func(r int) score { return pair(b, r) }))
	}
	for r := range reds {
		c.scores[game.Red] = append(c.scores[game.Red], c.weigh(game.Red, func(b int) score { return pair(b, r) }))
	}
}

// margin is a side's after a pair of turns.
func (c *Critic) margin(side game.Side, own, foe *search.Draft) float32 {
	margin := c.calibration.Margin(c.read(side, own, foe))
	if side == game.Red {
		return -margin
	}
	return margin
}

// read plays a side's draft against the foe's, and reads the result for Blue. A draft with negative funds borrows
// against the turn's income.
func (c *Critic) read(side game.Side, own, foe *search.Draft) Reading {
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

// seat turns a caller's side into the critic's, or back.
func (c *Critic) seat(side game.Side) game.Side {
	if c.swapped && side != game.Nobody {
		return side.Other()
	}
	return side
}

// Prospects is how a side stands. Chance counts a draw as half a win.
type Prospects struct {
	Margin, Chance float32
	Exact          bool
	// Reach is as in eval.Features, a turn later.
	Reach float32
}

// Prospects returns how a side stands if both play well.
func (c *Critic) Prospects(side game.Side) Prospects {
	p := c.blue
	if c.seat(side) == game.Red {
		p.Margin, p.Chance = -p.Margin, 1-p.Chance
	}
	return p
}
