package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// chooser finds a turn that is good whatever the foe does. It seeds a table with the planner's drafts for both
// sides; then each side in turn improves a draft against the other's current mix, and adds it.
type chooser struct {
	dice     dice.Dice
	budget   budget
	planner  planner
	mutators [2]mutator
	judge    judge
	table    table
	// current and trial are the drafts of a climb.
	current, trial draft
}

// rival is one of the foe's drafts in a climb, with the current draft's outcome against it.
type rival struct {
	draft          *draft
	share, outcome float32
}

const (
	mostRivals   = 4
	mostSeedWork = 30000
	// climbRounds solve the table well enough to steer a climb.
	climbRounds = 24
)

// begin starts a table with the planner's drafts.
func (c *chooser) begin(s *rules.State) {
	c.judge.sit(s)
	c.table.count = [2]int{}
	for each := game.Blue; each <= game.Red; each++ {
		c.mutators[each].reset(s, each, &c.dice)
		c.seed(s, each)
	}
}

// search approaches the equilibrium, starting with the side's foe.
func (c *chooser) search(s *rules.State, side game.Side) {
	c.begin(s)
	for turn := side.Other(); !c.budget.spent(c.judge.calls); turn = turn.Other() {
		c.extend(turn)
	}
	c.table.solve(200)
}

// extend adds a side's answer to the foe's present mix.
func (c *chooser) extend(side game.Side) {
	c.table.solve(climbRounds)
	c.climb(side)
	c.addCurrent(side)
}

// addCurrent adds a climb's result to the table, and counts the work of solving that.
func (c *chooser) addCurrent(side game.Side) {
	c.table.add(side, &c.current, &c.judge)
	c.judge.calls += 1 + c.table.count[0]*c.table.count[1]/16
}

// seed adds the planner's drafts: plain, thrifty, and around each of the most promising recyclers.
func (c *chooser) seed(s *rules.State, side game.Side) {
	m := &c.mutators[side]
	const workPerCall = 2
	work := min(c.budget.calls*workPerCall, mostSeedWork)
	styles := []style{{work: work}, {work: work, thrifty: true}}
	if s.Matter[side] >= game.Cost {
		for _, site := range m.farms[:min(len(m.farms), 1+c.budget.calls/2000, 4)] {
			styles = append(styles, style{builds: []grid.Cell{site.cell}, work: work})
		}
	}
	if gates := sealingBuilds(&m.front); len(gates) > 0 && !c.planner.noEndgame {
		styles = append(styles, style{builds: gates})
	}
	for _, how := range styles {
		c.plan(&c.current, s, side, how)
		c.table.add(side, &c.current, &c.judge)
		if c.budget.spent(c.judge.calls) {
			return
		}
	}
}

// plan runs the planner, and counts its work.
func (c *chooser) plan(d *draft, s *rules.State, side game.Side, how style) {
	const callsPerPlan, workPerCall = 10, 400
	c.planner.solver.Dice = dice.Dice(c.dice.Next())
	c.planner.plan(d, s, side, how)
	c.judge.calls += callsPerPlan + how.work/workPerCall
}

// climb leaves in current a draft improved by trial and error against the foe's likeliest drafts.
func (c *chooser) climb(side game.Side) {
	var store [mostRivals]rival
	rivals := c.rivals(side, c.expected(side.Other()), store[:0])
	worth := c.table.worth(side, &c.table.mix[side.Other()])
	start := largest(worth[:c.table.count[side]])
	const restartChance = 50
	if c.dice.Chance(restartChance) {
		start = c.sample(&c.table.mix[side])
	}
	c.current.copyFrom(&c.table.drafts[side][start])
	c.improve(side, rivals, c.beats)
}

// improve tries changes to current, and keeps those that are better against the rivals.
func (c *chooser) improve(side game.Side, rivals []rival, better func(game.Side, []rival) bool) {
	const callsPerTry, leastTries, mostTries = 60, 12, 150
	tries := min(max(c.budget.calls/callsPerTry, leastTries), mostTries)
	for i := range rivals {
		rivals[i].outcome = c.judge.outcomeFor(side, &c.current, rivals[i].draft)
	}
	signature := c.current.signature()
	for ; tries > 0 && !c.budget.spent(c.judge.calls); tries-- {
		c.trial.copyFrom(&c.current)
		c.mutators[side].mutate(&c.trial)
		if changed := c.trial.signature(); changed != signature && better(side, rivals) {
			c.current, c.trial, signature = c.trial, c.current, changed
		}
	}
}

// beats reports whether trial does better than current, and if so records its outcomes.
func (c *chooser) beats(side game.Side, rivals []rival) bool {
	const hope = .02
	var outcomes [mostRivals]float32
	var gain, seen float32
	for i, r := range rivals {
		outcomes[i] = c.judge.outcomeFor(side, &c.trial, r.draft)
		gain += float32(r.share * (outcomes[i] - r.outcome))
		// Most changes are plainly bad, so give up once the rivals still to come are unlikely to make up for it.
		if seen += r.share; gain < float32((seen-1)*hope) {
			return false
		}
	}
	if gain <= 0 {
		return false
	}
	for i := range rivals {
		rivals[i].outcome = outcomes[i]
	}
	return true
}

// rivals picks the foe's drafts to climb against, the likeliest first.
func (c *chooser) rivals(side game.Side, shares [tableSize]float32, rivals []rival) []rival {
	foe := side.Other()
	var total float32
	for len(rivals) < min(mostRivals, c.table.count[foe]) {
		i := largest(shares[:c.table.count[foe]])
		rivals = append(rivals, rival{draft: &c.table.drafts[foe][i], share: shares[i]})
		total, shares[i] = total+shares[i], -1
	}
	for i := range rivals {
		rivals[i].share /= total
	}
	return rivals
}

// expected is a side's mix, softened: a real foe also plays drafts that the equilibrium leaves out.
func (c *chooser) expected(side game.Side) [tableSize]float32 {
	// Each draft gains a random part of this, so that about a quarter is added in all.
	const softening = 4. / 9
	shares := c.table.mix[side]
	for i := range shares[:c.table.count[side]] {
		shares[i] += softening * float32(1+c.dice.Below(8)) / float32(8*c.table.count[side])
	}
	return shares
}

// sample draws a draft by its share.
func (c *chooser) sample(shares *[tableSize]float32) int {
	left := float32(c.dice.Below(1<<20)) / (1 << 20)
	for i, share := range shares {
		if left -= share; left < 0 {
			return i
		}
	}
	return largest(shares[:])
}

// searchBoth is one search that serves both sides. It returns its view of the position, and a draft for each.
func (c *chooser) searchBoth(s *rules.State, calls int) (float32, [2]*draft) {
	before := c.judge.calls
	c.judge.calls, c.budget = 0, budget{calls: calls}
	c.search(s, game.Side(c.dice.Below(2)))
	c.judge.calls += before
	t := &c.table
	blue, red := c.sample(&t.mix[game.Blue]), c.sample(&t.mix[game.Red])
	return t.value(), [2]*draft{&t.drafts[game.Blue][blue], &t.drafts[game.Red][red]}
}
