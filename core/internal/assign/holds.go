package assign

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// hold is a tile of mine that threat robots of the foe can enter this turn. A tie keeps the owner, so as many of
// mine hold it, and so does a recycler.
type hold struct {
	cell   grid.Cell
	threat int
	// stacks are those that can be on it on turn 1, its own first.
	stacks []int
	// eats is the tiles that a recycler on it would turn to grass.
	eats grid.Set
	// pinned has the whole threat, and the pinned robots that meet it. They are taken off threat.
	pinned Hold
}

// guard is one way to keep a hold: a recycler, or robots from each of the hold's stacks and new ones.
type guard struct {
	hold    int
	block   bool
	from    [5]int
	spawned int
}

// AddHolds makes the threatened tiles part of the problem, the cheapest first. It follows Supply.
func (p *Problem) AddHolds() {
	f, s := p.Front, p.Front.State
	cells := f.Threatened().Cells()
	var threat [grid.Cells]int
	for _, c := range cells {
		threat[c] = s.RobotsBeside(c, f.Side.Other())
	}
	sort.SliceStable(cells, func(i, j int) bool { return threat[cells[i]] < threat[cells[j]] })
	p.holds = make([]hold, len(cells))
	for i, c := range cells {
		h := &p.holds[i]
		h.cell, h.threat, h.pinned = c, threat[c], Hold{Cell: c, Threat: threat[c]}
		if p.stackCells.Has(c) {
			h.stacks = append(h.stacks, int(p.stackOn[c]))
			p.Stacks[p.stackOn[c]].threat = h.threat
		} else if p.purse[1] > 0 {
			// Paths keep off it where they can, which leaves the choice of a block open.
			p.blockable.Add(c)
			p.appeal[c] -= grid.Cells
		}
		for _, n := range &grid.Neighbours[c] {
			if p.stackCells.Has(n) {
				h.stacks = append(h.stacks, int(p.stackOn[n]))
			}
			if s.Scrap[n] > 0 && s.Scrap[n] <= s.Scrap[c] {
				h.eats.Add(n)
			}
		}
	}
}

// post adds a guard, which must be possible.
func (pl *Plan) post(g *guard) {
	h := &pl.problem.holds[g.hold]
	pl.guards, pl.hasChoices = append(pl.guards, *g), true
	pl.held.Add(h.cell)
	pl.Tally[Held]++
	for i, stack := range h.stacks {
		pl.employ(stack, g.from[i])
	}
	if g.block {
		pl.blocks++
		pl.blocked.Add(h.cell)
		pl.eaten.Join(&h.eats)
	}
	if g.bought() > 0 {
		pl.buy(1, g.bought())
	}
	pl.work += 4 + len(h.stacks)
}

// bought is how many robots or recyclers the guard must pay for.
func (g *guard) bought() int {
	if g.block {
		return 1
	}
	return g.spawned
}

func (p *Problem) gain(g *guard) int {
	return p.Weights[Held] + p.Weights[Matter]*game.Cost*g.bought()
}

// spawnable is how many robots can be spawned now without leaving a later spawn unpaid.
func (pl *Plan) spawnable() int {
	if !pl.problem.Steps.Spawns || pl.firstSpawn > 1 {
		return 0
	}
	least := pl.spare[1]
	for _, spare := range pl.spare[2:] {
		least = min(least, spare)
	}
	return least
}

// closed reports whether the blocks keep a robot from being on a tile on a turn.
func (pl *Plan) closed(c grid.Cell, turn int) bool {
	return pl.blocked.Has(c) || pl.eaten.Has(c) && turn >= int(pl.problem.Front.State.Scrap[c])
}

// canBlock reports whether a recycler can be paid for, and would be in the way of no route and no guard.
func (pl *Plan) canBlock(h *hold) bool {
	if pl.firstSpawn > 1 || !pl.problem.blockable.Has(h.cell) {
		return false
	}
	scrap := &pl.problem.Front.State.Scrap
	for _, n := range &grid.Neighbours[h.cell] {
		if scrap[n] == 1 && pl.held.Has(n) && !pl.blocked.Has(n) {
			return false
		}
	}
	for i := range pl.Routes {
		r := &pl.Routes[i]
		if pl.work++; r.Path[0].Manhattan(h.cell.X(), h.cell.Y()) > len(r.Path) {
			continue
		}
		for step, c := range r.Path {
			if c == h.cell || h.eats.Has(c) && r.Start+step >= int(scrap[c]) {
				return false
			}
		}
	}
	return true
}

// isOpen reports whether the blocks leave a leg's path open.
func (pl *Plan) isOpen(l leg) bool {
	at, turn := l.site, l.start
	for cone := pl.problem.Chains.Cone(l.point, l.arrival); turn < l.arrival && !pl.closed(at, turn); {
		turn++
		at = pl.problem.stepAlong(&cone[turn], at)
	}
	pl.work += 1 + turn - l.start
	return !pl.closed(at, turn)
}

// unblocked drops the legs that are not open.
func (pl *Plan) unblocked(legs []leg) []leg {
	open := legs[:0]
	for _, l := range legs {
		if pl.blocks == 0 || pl.isOpen(l) {
			open = append(open, l)
		}
	}
	return open
}
