package search

import (
	"fmt"
	"strings"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/assign"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// level is a way to choose Blue's turn.
type level struct {
	name string
	play func(*Bot, *rules.State) Plan
}

var levels = []level{
	{"random", (*Bot).playRandom},
	{"nearest", (*Bot).playNearest},
	{"greedy", (*Bot).playGreedy},
	{"mcts", (*Bot).playMCTS},
	{"minimax", (*Bot).playMinimax},
	{"best", (*Bot).playBest},
}

// Levels lists the ways to play, the weakest first, and then the ladder.
func Levels() []string {
	names := make([]string, len(levels))
	for i, l := range levels {
		names[i] = l.name
	}
	return append(names, Ladder()...)
}

func findLevel(name string) (level, error) {
	for _, l := range levels {
		if l.name == name || name == "" && l.name == "best" {
			return l, nil
		}
	}
	for i, rungName := range Ladder() {
		if rungName == name {
			return level{name, ladder[i].play}, nil
		}
	}
	return level{}, fmt.Errorf("there is no level %q; the levels are %s", name, strings.Join(Levels(), ", "))
}

// playRandom walks every stack one way or another, and spawns anywhere.
func (b *Bot) playRandom(s *rules.State) (plan Plan) {
	d, open := &b.chooser.dice, s.Walkable()
	if sites := s.Owned[game.Blue].And(open).Cells(); len(sites) > 0 && s.Matter[game.Blue] >= game.Cost {
		c := sites[d.Below(len(sites))]
		plan = append(plan, Order{Kind: Spawn, From: c, To: c, Count: s.Matter[game.Blue] / game.Cost, Reason: whim})
	}
	for _, c := range s.Army(game.Blue).Cells() {
		if exits := grid.Only(c).Around(open).Minus(grid.Only(c)).Cells(); len(exits) > 0 {
			plan = append(plan, Order{
				Kind: Move, From: c, To: exits[d.Below(len(exits))], Count: int(s.Robots[c]), Reason: whim,
			})
		}
	}
	return plan
}

// playNearest sends each point its nearest robot. It neither holds its tiles nor builds.
func (b *Bot) playNearest(s *rules.State) Plan {
	c := b.chooser
	steps := c.params.Steps
	c.params.Steps = assign.Steps{}
	c.plan(&c.current, s, game.Blue, style{careless: true})
	c.params.Steps = steps
	return explain(&c.current, s)
}

// playGreedy is one pass of the planner, with a recycler wherever one pays while the front is open.
func (b *Bot) playGreedy(s *rules.State) Plan { return b.playByRule(s, 0) }

func (b *Bot) playByRule(s *rules.State, work int) Plan {
	c := b.chooser
	c.planner.front.Reset(s, game.Blue)
	farm := farmByRule(&c.planner.front, c.planner.params.FarmPoints)
	c.plan(&c.current, s, game.Blue, style{builds: farm, work: work})
	return explain(&c.current, s)
}

func (b *Bot) playBest(s *rules.State) Plan {
	c := b.chooser
	if b.noChooser {
		return b.playByRule(s, c.params.MostPlanWork)
	}
	return explain(c.choose(s), s)
}
