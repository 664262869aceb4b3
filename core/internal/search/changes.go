package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/eval"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// The kinds of change.
const (
	changeMove = iota
	changeSpawn
	changeBlock
	changeFarm
	changeStorm
	changeHold
	changeRefund
	changeKinds
)

// changer makes small changes to one side's drafts, mostly where the sides meet.
type changer struct {
	params *Params
	front  front.Front
	dice   *dice.Dice
	// open is where a robot can end this turn, and engaged the tiles that the foe is near.
	open, engaged grid.Set
	// Where to try things: spawns, recyclers at the front, recyclers for matter, attacks and holds.
	spawnSites, blockSites, targets, threatened []grid.Cell
	farms                                       []eval.Farm
}

func (m *changer) reset(s *rules.State, side game.Side, params *Params, d *dice.Dice) {
	f := &m.front
	f.Reset(s, side)
	m.params, m.dice = params, d
	m.open, m.engaged = *f.Forecast.Open(1), *f.Foe.Within(params.Engagement)
	mine, theirs := s.Owned[side].And(s.Walkable()), s.Owned[side.Other()]
	outside := m.open.Minus(mine)
	m.spawnSites = outside.Around(mine).Or(mine.And(m.engaged)).And(m.open).Cells()
	m.blockSites = mine.Minus(s.Manned).And(theirs.Around(s.Land).Or(m.engaged)).Cells()
	m.targets = s.Army(side).Around(outside).And(m.engaged).Cells()
	m.threatened = s.Army(side.Other()).Around(mine.And(m.open)).Cells()
	m.farms = farmSites(f)
}

// change makes one change, or a few that belong together. It may happen to change nothing.
func (m *changer) change(d *Draft) (kind int) {
	switch kind = m.kind(); kind {
	case changeMove:
		m.moveRobots(d)
	case changeSpawn:
		m.spawnOn(d, m.nearFoe(m.spawnSites))
	case changeBlock:
		for again := true; again; again = m.dice.Chance(m.params.WallChance) {
			m.buildOn(d, m.nearFoe(m.blockSites))
		}
	case changeFarm:
		if len(m.farms) > 0 {
			// Rolling twice favours the first, which pay best.
			m.buildOn(d, m.farms[m.dice.Below(1+m.dice.Below(len(m.farms)))].Cell)
		}
	case changeStorm:
		m.storm(d, m.any(m.targets))
	case changeHold:
		m.hold(d, m.any(m.threatened))
	case changeRefund:
		m.refund(d, grid.Outside)
	}
	return kind
}

// kind draws a kind of change by its odds.
func (m *changer) kind() (kind int) {
	o := &m.params.Odds
	odds := [changeKinds]int{o.Move, o.Spawn, o.Block, o.Farm, o.Storm, o.Hold, o.Refund}
	roll := m.dice.Below(o.Move + o.Spawn + o.Block + o.Farm + o.Storm + o.Hold + o.Refund)
	for ; roll >= odds[kind]; kind++ {
		roll -= odds[kind]
	}
	return kind
}

func (m *changer) any(cells []grid.Cell) grid.Cell {
	if len(cells) == 0 {
		return grid.Outside
	}
	return cells[m.dice.Below(len(cells))]
}

// nearFoe picks one of the cells, more often one that the foe gets to soon.
func (m *changer) nearFoe(cells []grid.Cell) grid.Cell {
	a, b := m.any(cells), m.any(cells)
	if uint(m.front.Foe.At(b)) < uint(m.front.Foe.At(a)) {
		return b
	}
	return a
}

// free reports whether a step may be changed. The evaluation sees only one turn ahead, so races far from the foe
// and painting against the clock are left as the planner made them.
func (m *changer) free(b *rules.Batch) bool {
	switch Reason(b.Note) {
	case secure, contest:
		return m.engaged.Has(b.From)
	case fill:
		return !m.front.Foe.Reached().Has(b.From)
	default:
		return true
	}
}

func (m *changer) enterable(d *Draft, c grid.Cell) bool { return m.open.Has(c) && !d.BuildsOn(c) }

// anywhereElse picks another place for a step's robots: a neighbour or their own tile. It can fail, as Outside.
func (m *changer) anywhereElse(d *Draft, b *rules.Batch) grid.Cell {
	n := &grid.Neighbours[b.From]
	options := [5]grid.Cell{b.From, n[0], n[1], n[2], n[3]}
	pick, seen := grid.Outside, 0
	for _, c := range options {
		if c != b.To && m.enterable(d, c) {
			if seen++; m.dice.Below(seen) == 0 {
				pick = c
			}
		}
	}
	return pick
}

// moveRobots redirects part of a step, and sometimes sends others to the place that it leaves.
func (m *changer) moveRobots(d *Draft) {
	if len(d.Steps) == 0 {
		return
	}
	i := m.dice.Below(len(d.Steps))
	if !m.engaged.Has(d.Steps[i].From) {
		i = m.dice.Below(len(d.Steps))
	}
	step := d.Steps[i]
	to := m.anywhereElse(d, &step)
	if to == grid.Outside || !m.free(&step) {
		return
	}
	count := 1
	if m.dice.Chance(m.params.StackChance) {
		count = max(m.dice.Below(2)*int(step.Count), 1+m.dice.Below(int(step.Count)))
	}
	d.redirect(i, to, count)
	switch p, roll := m.params, m.dice.Below(100); {
	case roll < p.PullChance:
		m.pull(d, step.To, count)
	case roll < p.PullChance+p.RespawnChance:
		m.spawnOn(d, step.To)
	case roll < p.PullChance+p.RespawnChance+p.PlugChance:
		m.buildOn(d, step.To)
	}
}

// pull redirects up to wanted robots from one step to c, and returns how many.
func (m *changer) pull(d *Draft, c grid.Cell, wanted int) int {
	pick, seen := -1, 0
	for i := range d.Steps {
		b := &d.Steps[i]
		if gap := max(b.From-c, c-b.From); b.To != c && (gap <= 1 || gap == grid.Stride) && m.free(b) {
			if seen++; m.dice.Below(seen) == 0 {
				pick = i
			}
		}
	}
	if pick < 0 || !m.enterable(d, c) {
		return 0
	}
	count := min(wanted, int(d.Steps[pick].Count))
	d.redirect(pick, c, count)
	return count
}

// storm sends enough robots to beat those on a tile, or all that can get there.
func (m *changer) storm(d *Draft, c grid.Cell) {
	s := m.front.State
	wanted := int(s.Robots[c]) + 1 + m.dice.Below(2)*s.RobotsBeside(c, m.front.Side.Other()) + m.dice.Below(2)
	m.gather(d, c, wanted-d.Arriving(c))
}

// hold brings a tile's defenders up to the robots that can attack it.
func (m *changer) hold(d *Draft, c grid.Cell) {
	missing := m.front.State.RobotsBeside(c, m.front.Side.Other()) - d.Arriving(c)
	if m.dice.Chance(m.params.GatherChance) {
		missing = m.gather(d, c, missing)
	}
	for tries := min(missing, 4); tries > 0; tries-- {
		m.spawnOn(d, c)
	}
}

// gather pulls robots to c, and returns how many of those wanted could not be found.
func (m *changer) gather(d *Draft, c grid.Cell, wanted int) int {
	for wanted > 0 {
		found := m.pull(d, c, wanted)
		if found == 0 {
			break
		}
		wanted -= found
	}
	return wanted
}

// refund cancels one spawn or build, not on keep, and reports whether it did.
func (m *changer) refund(d *Draft, keep grid.Cell) bool {
	i := m.dice.Below(len(d.Builds) + len(d.Spawns))
	if i < len(d.Builds) {
		d.Builds = append(d.Builds[:i], d.Builds[i+1:]...)
	} else if i -= len(d.Builds); i < len(d.Spawns) && d.Spawns[i].To != keep && Reason(d.Spawns[i].Note) != fill {
		d.Spawns = takeFromBatch(d.Spawns, i, 1)
	} else {
		return false
	}
	d.Funds++
	return true
}

func (m *changer) spawnOn(d *Draft, c grid.Cell) {
	if !m.front.State.Owned[m.front.Side].Has(c) || !m.open.Has(c) {
		return
	}
	d.unbuild(c)
	if d.Funds > 0 || m.refund(d, c) {
		d.spawn(c, 1, unexplained)
	}
}

// buildOn adds a recycler, and finds other places for the robots that were bound there.
func (m *changer) buildOn(d *Draft, c grid.Cell) {
	s := m.front.State
	if !s.Owned[m.front.Side].Has(c) || s.Manned.Has(c) || s.Recyclers.Has(c) || d.BuildsOn(c) {
		return
	}
	for i := len(d.Spawns) - 1; i >= 0; i-- {
		if count := int(d.Spawns[i].Count); d.Spawns[i].To == c {
			d.Spawns, d.Funds = takeFromBatch(d.Spawns, i, count), d.Funds+count
		}
	}
	if d.Funds == 0 && !m.refund(d, grid.Outside) {
		return
	}
	d.build(c)
	for i := range d.Steps {
		if b := &d.Steps[i]; b.To == c {
			if b.To, b.Note = m.anywhereElse(d, b), uint8(unexplained); b.To == grid.Outside {
				b.To = b.From
			}
		}
	}
}
