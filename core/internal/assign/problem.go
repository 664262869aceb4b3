// Package assign decides which robot goes to which collision points, which tiles are held, and where to spawn more.
package assign

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Steps switches the steps of the method that go beyond the nearest robot.
type Steps struct{ Chains, Spawns, Late bool }

// Stack is the robots on one tile that are free to be sent.
type Stack struct {
	Cell  grid.Cell
	Count int
	// threat is that of the hold on its tile, if there is one.
	threat int
}

// Problem is what every solver is given. Reset reuses its memory.
type Problem struct {
	Front   *front.Front
	Chains  front.Chains
	Steps   Steps
	Weights Tally
	Stacks  []Stack
	// stackCells is where the stacks are, and stackOn the index of the one on each of those tiles.
	stackCells grid.Set
	stackOn    [grid.Cells]int16
	// forecast is the ground that routes walk on: the front's, or one with blocks built.
	forecast *reach.Forecast
	appeal   [grid.Cells]int16
	// income[t] is the matter gained before turn t, and purse[t] how many robots can have been paid for on it.
	income, purse []int
	// targets are the points that are not yet mine.
	targets []int
	// entries is each target's place in Greedy's order before noise.
	entries []int
	// holds is empty unless AddHolds was called. blockable is those of their tiles that could get a recycler.
	holds     []hold
	blockable grid.Set
	// base is the plan of the pins, or nil unless Pin was called.
	pins []Mission
	base *Plan
}

// Reset sets the ground. Supply must follow.
func (p *Problem) Reset(f *front.Front, forecast *reach.Forecast, steps Steps, weights Tally) {
	p.Front, p.forecast, p.Steps, p.Weights, p.pins, p.base = f, forecast, steps, weights, nil, nil
	p.Chains.Reset(f, forecast)
	p.rateGround()
	p.targets, p.entries, p.holds, p.blockable = p.targets[:0], p.entries[:0], p.holds[:0], grid.Set{}
	lastTurn := 1
	for i := range f.Points {
		if !f.Points[i].Owned {
			p.targets, p.entries = append(p.targets, i), append(p.entries, entryOf(i, &f.Points[i]))
			lastTurn = max(lastTurn, f.Points[i].Deadline()+1)
		}
	}
	p.income = append(p.income[:0], 0, 0)
	harvest, growing := 0, true
	for turns := 1; turns < lastTurn; turns++ {
		if growing {
			before := harvest
			harvest = f.Forecast.Harvest(f.Side, turns)
			growing = harvest > before
		}
		p.income = append(p.income, turns*game.Income+harvest)
	}
}

// Supply says which robots are free, and how much matter is in hand now.
func (p *Problem) Supply(free *[grid.Cells]int32, matter int) {
	p.Stacks, p.stackCells = p.Stacks[:0], grid.Set{}
	army := p.Front.State.Army(p.Front.Side)
	for c := army.Pop(); c >= 0; c = army.Pop() {
		if free[c] > 0 {
			p.stackCells.Add(c)
			p.stackOn[c] = int16(len(p.Stacks))
			p.Stacks = append(p.Stacks, Stack{Cell: c, Count: int(free[c])})
		}
	}
	p.purse = p.purse[:0]
	for _, gained := range p.income {
		p.purse = append(p.purse, (matter+gained)/game.Cost)
	}
}

// lastUsefulTurn is the last turn of arrival at a point that can earn anything.
func (p *Problem) lastUsefulTurn(point int) int {
	target := &p.Front.Points[point]
	if p.Steps.Late && target.Lead >= 0 {
		return target.Deadline() + 1
	}
	return target.Deadline()
}

// usefulArrival returns when a robot that is on a tile on a turn can be on a point, and whether that can earn anything.
func (p *Problem) usefulArrival(point int, from grid.Cell, turn int) (arrival int, useful bool) {
	arrival = p.Chains.Arrival(point, from, turn)
	return arrival, arrival != reach.Never && arrival <= p.lastUsefulTurn(point)
}

// endsChain reports whether a route must stop at a point: its robot may be traded there, or chains are off.
func (p *Problem) endsChain(point int) bool {
	return !p.Steps.Chains || p.Front.Points[point].Lead <= 0
}

// rateGround sets the appeal of each tile that I can reach: new points have most, then ground to paint, then ground
// near the foe, where later spawns are of most use.
func (p *Problem) rateGround() {
	f := p.Front
	tiles := *f.Me.Reached()
	for c := tiles.Pop(); c >= 0; c = tiles.Pop() {
		appeal := -f.Foe.At(c)
		if !f.State.Owned[f.Side].Has(c) {
			appeal += grid.Cells
			if f.PointCells.Has(c) && f.Mine.Has(c) {
				appeal += grid.Cells
			}
		}
		p.appeal[c] = int16(appeal)
	}
}

// stepAlong returns the next tile of the one fixed path through a cone: of the shortest ways, the most appealing.
func (p *Problem) stepAlong(next *grid.Set, from grid.Cell) grid.Cell {
	best, bestAppeal := from, int16(-2*grid.Cells)
	for _, n := range &grid.Neighbours[from] {
		if next.Has(n) && p.appeal[n] > bestAppeal {
			best, bestAppeal = n, p.appeal[n]
		}
	}
	return best
}
