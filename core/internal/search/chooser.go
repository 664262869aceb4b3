package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/hunch"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Chooser finds a turn that is good whatever the foe does. It seeds a table with the planner's drafts for both
// sides; then each side in turn improves a draft against the other's, and adds it.
type Chooser struct {
	params   Params
	dice     dice.Dice
	budget   budget
	planner  planner
	changers [2]changer
	screens  [2]screen
	judge    judge
	table    table
	// current and trial are the drafts of a climb.
	current, trial Draft
	// scout searches the second turn.
	scout *Chooser
	// watch, if not nil, is told of every change that is evaluated.
	watch func(notes []hunch.Note, gain float32)
}

// NewChooser returns a chooser for one goroutine.
func NewChooser(params Params) *Chooser {
	c := &Chooser{params: params}
	c.planner.params, c.table.params = &c.params, &c.params
	c.judge.model, c.judge.params = eval.Trained(), &c.params
	return c
}

// Choose returns Blue's turn, which lasts until the next call.
func (c *Chooser) Choose(s *rules.State, limit Limit) *Draft {
	c.startTurn(s, limit)
	return c.choose(s)
}

func (c *Chooser) startTurn(s *rules.State, limit Limit) {
	c.dice = dice.Dice(uint64(limit.Seed)*game.LastTurn*2 + uint64(s.Turn))
	c.judge.calls, c.budget = 0, newBudget(limit)
}

func (c *Chooser) choose(s *rules.State) *Draft {
	proof := c.prove(s)
	if wall := proof.WallToPlay(game.Blue); wall != nil {
		return c.Behind(wall, s, game.Blue)
	}
	if c.budget.calls >= c.params.SecondTurn.LeastCalls && !c.isSealed(s) {
		return c.chooseByTwoTurns(s)
	}
	c.hurryIfSealed(s)
	c.deliberate(s, game.Red)
	return &c.table.drafts[game.Blue][c.table.favourite(game.Blue)]
}

// hurryIfSealed cuts the budget when all that is left to find is the best dash for land that grass will cut off.
func (c *Chooser) hurryIfSealed(s *rules.State) {
	if !c.isSealed(s) {
		return
	}
	calls := c.params.SealedCalls
	if c.params.NoEndgame || c.planner.front.Forecast.Horizon() == 0 {
		calls = 0
	}
	c.budget.atMost(calls)
}

func (c *Chooser) isSealed(s *rules.State) bool {
	c.planner.front.Reset(s, game.Blue)
	return !c.planner.front.CanMeet()
}

func (c *Chooser) spent() bool { return c.budget.spent(c.judge.calls) }

// deliberate fills the table for a choice.
func (c *Chooser) deliberate(s *rules.State, first game.Side) {
	c.begin(s)
	for side := first; !c.spent(); side = side.Other() {
		c.improve(side)
	}
}

// improve makes one climb. Some look for threats, and the others improve the draft that a side would now play.
func (c *Chooser) improve(side game.Side) {
	if c.dice.Chance(c.params.AnswerChance) {
		c.answerMix(side)
	} else {
		c.improveFavourite(side)
	}
}

// begin starts a table with the planner's drafts.
func (c *Chooser) begin(s *rules.State) {
	c.judge.reset(s)
	c.table.Count = [2]int{}
	for side := game.Blue; side <= game.Red; side++ {
		c.changers[side].reset(s, side, &c.params, &c.dice)
		c.screens[side].reset(&c.changers[side].front)
		for _, how := range c.styles(s, side) {
			c.plan(&c.current, s, side, how)
			c.table.add(side, &c.current, &c.judge)
			if c.spent() {
				break
			}
		}
	}
}

// styles lists the planner's drafts: plain, thrifty, around each of the most promising recyclers, and sealing.
func (c *Chooser) styles(s *rules.State, side game.Side) []style {
	p, changer := &c.params, &c.changers[side]
	work := min(c.budget.calls*p.PlanWorkPerCall, p.MostPlanWork)
	styles, hurried := []style{{work: work}}, c.budget.calls < p.LeastCallsForStyles
	if !hurried {
		styles = append(styles, style{work: work, thrifty: true})
	}
	if s.Matter[side] >= game.Cost && !hurried {
		count := min(len(changer.farms), 1+c.budget.calls/p.CallsPerFarm, p.MostFarms)
		for _, farm := range changer.farms[:count] {
			styles = append(styles, style{builds: []grid.Cell{farm.Cell}, work: work})
		}
	}
	if gates := sealingBuilds(&changer.front); len(gates) > 0 && !p.NoEndgame {
		styles = append(styles, style{builds: gates})
	}
	return styles
}

// plan runs the planner, and counts its work.
func (c *Chooser) plan(d *Draft, s *rules.State, side game.Side, how style) {
	c.planner.solver.Dice = dice.Dice(c.dice.Next())
	c.planner.plan(d, s, side, how)
	c.judge.calls += callsPerPlan + how.work/solverWorkPerCall
}

// addCurrent adds a climb's result to the table, and counts the work of solving that.
func (c *Chooser) addCurrent(side game.Side) {
	c.table.add(side, &c.current, &c.judge)
	c.judge.calls += 1 + c.table.Count[game.Blue]*c.table.Count[game.Red]/pairsSolvedPerCall
}

// sample draws a draft by its share.
func (c *Chooser) sample(shares *Shares) int {
	const steps = 1 << 20
	left := float32(c.dice.Below(steps)) / steps
	for i, share := range shares {
		if left -= share; left < 0 {
			return i
		}
	}
	return largest(shares[:])
}
