package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Critic values turns on one position, in tiles. docs/review.md says how. Its one search is made before it sees
// anyone's orders, so every turn that it is asked about meets the same replies.
//
// The submission does not reach it. As in Model, products are wrapped in float32() so that none is fused.
type Critic struct {
	calibration Calibration
	chooser     chooser
	state       *rules.State
	// swapped is true if the critic has exchanged the sides. Its exported methods hide that.
	swapped bool
	// blue is Blue's prospects.
	blue Prospects
	// expected is how likely a side is to play each of its drafts, and scores is what each is worth to it.
	expected [2][tableSize]float32
	scores   [2][tableSize]score
}

// NewCritic searches a valid position. If progress is not nil, it is told how much of the effort is spent.
func NewCritic(pos game.Position, effort int, calibration Calibration, progress func(done, total int)) *Critic {
	c := &Critic{calibration: calibration, state: rules.Load(pos)}
	// The side with the first tile is always searched as Blue, so that colours make no difference.
	if owned := c.state.Owned[game.Blue].Or(c.state.Owned[game.Red]); !owned.Empty() && c.state.Owner(owned.Pop()) == game.Red {
		c.state, c.swapped = rules.Load(pos.Swapped()), true
	}
	search := &c.chooser
	search.judge.model, search.judge.noEndgame = trained, true
	search.planner.steps = assign.Steps{Chains: true, Spawns: true, Late: true}
	search.budget = budget{calls: effort * callsPerEffort}
	f := &search.planner.front
	f.Reset(c.state, game.Blue)
	tiles, exact := endgame.Sealed(f)
	result := tiles[game.Blue] - tiles[game.Red]
	if exact {
		// There is nothing to find but a way to paint.
		const calls = 100
		search.budget.atMost(calls)
	}
	search.begin(c.state)
	for side := game.Red; !search.budget.spent(search.judge.calls); side = side.Other() {
		search.extend(side)
		if progress != nil {
			progress(min(search.judge.calls/callsPerEffort, effort), effort)
		}
	}
	c.solve()
	if exact {
		c.blue = Prospects{Margin: float32(result), Chance: (1 + verdictOf(float32(result))) / 2, Exact: true}
	}
	return c
}

// solve solves the search's table again, by merit. The search's own outcomes are neither calibrated nor in tiles.
func (c *Critic) solve() {
	const rounds, softening = 200, .25
	t := &c.chooser.table
	var tiles, reach [tableSize][tableSize]float32
	for b := range t.count[game.Blue] {
		for r := range t.count[game.Red] {
			reading := c.read([2]*draft{&t.drafts[game.Blue][b], &t.drafts[game.Red][r]})
			outcome := c.scoreOf(reading)
			t.payoff[b][r], tiles[b][r], reach[b][r] = outcome.merit, outcome.tiles, reading.Reach
		}
	}
	t.solve(rounds)
	for b, share := range t.mix[game.Blue] {
		c.blue.Margin += float32(share * dot(tiles[b][:], t.mix[game.Red][:]))
		c.blue.Reach += float32(share * dot(reach[b][:], t.mix[game.Red][:]))
	}
	c.blue.Chance = c.calibration.Chance(c.blue.Margin, c.blue.Reach)
	for side, count := range t.count {
		for i := range count {
			c.expected[side][i] = float32((1-softening)*t.mix[side][i]) + softening/float32(count)
		}
	}
	for i := range t.count[game.Blue] {
		c.scores[game.Blue][i] = c.weigh(game.Blue, func(reply int) score { return score{tiles[i][reply], t.payoff[i][reply]} })
	}
	for i := range t.count[game.Red] {
		c.scores[game.Red][i] = c.weigh(game.Red, func(reply int) score { return score{tiles[reply][i], t.payoff[reply][i]} })
	}
}

// tiles is a side's lead after a pair of turns. It leaves that position in the judge.
func (c *Critic) tiles(side game.Side, own, foe *draft) float32 {
	if side == game.Blue {
		return c.calibration.Margin(c.read([2]*draft{own, foe}))
	}
	return -c.calibration.Margin(c.read([2]*draft{foe, own}))
}

// read plays a pair of drafts, Blue's first. One with negative funds borrows against the turn's income.
func (c *Critic) read(drafts [2]*draft) Reading {
	j := &c.chooser.judge
	j.next = *c.state
	s := &j.next
	for side, d := range drafts {
		s.Matter[side] -= min(d.funds, 0) * game.Cost
	}
	j.engine.Play(s, &drafts[game.Blue].Orders, &drafts[game.Red].Orders)
	for side, d := range drafts {
		s.Matter[side] += min(d.funds, 0) * game.Cost
	}
	return j.read(s, drafts)
}

func (c *Critic) drafts(side game.Side) []draft {
	return c.chooser.table.drafts[side][:c.chooser.table.count[side]]
}

// seat turns a caller's side into the critic's, or back.
func (c *Critic) seat(side game.Side) game.Side {
	if c.swapped && side != game.Nobody {
		return side.Other()
	}
	return side
}

// Prospects is how a side stands. Margin is its expected final lead in tiles, and Chance counts a draw as half a win.
type Prospects struct {
	Margin, Chance float32
	Exact          bool
	// Reach is as in Features, a turn later.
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
