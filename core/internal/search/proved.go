package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// prove says what is sure of an open board. On a sealed one the search paints better than a wall would.
func (c *Chooser) prove(s *rules.State) endgame.Proof {
	if c.isSealed(s) || c.params.NoEndgame {
		return endgame.Proof{}
	}
	return endgame.Prove(&c.planner.front)
}

// Behind returns the turn that makes a wall, and paints the land behind it with what the wall can spare.
func (c *Chooser) Behind(wall *endgame.Wall, s *rules.State, side game.Side) *Draft {
	inside := *s
	inside.Land.Drop(&wall.Ceded)
	inside.Owned[side].Drop(&wall.Ceded)
	inside.Owned[side.Other()] = inside.Owned[side.Other()].And(s.Recyclers)
	inside.Manned = s.Army(side).Minus(wall.Ceded).Minus(wall.Holds)
	standing := s.Army(side).Minus(inside.Manned).Cells()
	for _, cell := range standing {
		inside.Robots[cell] = 0
	}
	builds := wall.Builds.Cells()
	if !wall.Holds.Empty() {
		inside.Matter[side] = len(builds) * game.Cost
	}
	d := &Draft{}
	c.plan(d, &inside, side, style{builds: builds})
	d.Funds += (s.Matter[side] - inside.Matter[side]) / game.Cost
	for _, b := range wall.Spawns {
		d.spawn(b.To, int(b.Count), defend)
	}
	for _, cell := range standing {
		d.step(cell, cell, int(s.Robots[cell]), unexplained)
	}
	return d
}
