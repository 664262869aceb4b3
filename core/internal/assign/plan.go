package assign

import (
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Route is the way of robots that travel together.
type Route struct {
	// Start is 0 for robots on the board, else the turn of their spawn. Path[i] is their tile on turn Start + i.
	Start int
	Path  []grid.Cell
	Count int
}

// tip is where a route has got to. Its turn is ended once the robot may have been traded, or when chains are off.
type tip struct {
	at   grid.Cell
	turn int16
}

const ended = math.MaxInt16

func (r *Route) end() (grid.Cell, int) { return r.Path[len(r.Path)-1], r.Start + len(r.Path) - 1 }

func (r *Route) wasOn(c grid.Cell, before int) bool {
	for i, at := range r.Path {
		if at == c && r.Start+i < before {
			return true
		}
	}
	return false
}

// Visit is a route's credit for being on a point. Route is -1 while the credit is unclaimed.
type Visit struct{ Route, Turn int }

// Cover is the two credits of a point: for the first robot in time, and for late support.
type Cover struct{ First, Support Visit }

// Plan is an assignment, whole or in the making. Reset reuses its memory.
type Plan struct {
	problem *Problem
	Routes  []Route
	// Covers is indexed like the front's points.
	Covers []Cover
	Tally  Tally
	// Idle is how many robots of each of the problem's stacks have no route.
	Idle []int
	choices
	// held is the tiles that have a guard, blocked those whose guard is a recycler, and eaten those that the blocks
	// turn to grass.
	held, blocked, eaten grid.Set
	blocks               int
	// spare[t] is the problem's purse less the spawns up to turn t; none is affordable before firstSpawn.
	spare      []int
	firstSpawn int
	// painted[t] holds the tiles on which a route stands on turn t. Those before settled also hold all earlier ones.
	painted []grid.Set
	settled int
	// tips is indexed like Routes.
	tips []tip
	// These sets let a search pass over a job at a glance: every tile that has been a live tip, the stacks with a
	// robot idle, and every tile that is mine at any time.
	tipCells, idleCells, mine grid.Set
	// work counts the candidates looked at, across resets.
	work int
	// hasChoices is true once any leg or guard has been added, across resets.
	hasChoices bool
	// direct is true if the solver's routes earn nothing on their way, and bare if idle robots are left as they are.
	direct, bare bool
}

// choices are a plan's decisions so far. Replaying them rebuilds it.
type choices struct {
	guards []guard
	legs   []leg
}

func (c *choices) copyOf(other *choices) {
	c.guards, c.legs = append(c.guards[:0], other.guards...), append(c.legs[:0], other.legs...)
}

// leg sends one robot to a point. The robot is the one of an existing route, or else it starts a new route:
// from a stack if start is 0, otherwise by spawning on site.
type leg struct {
	route, stack, start int
	site                grid.Cell
	point, arrival      int
}

const none = -1

// Reset empties the plan of all but what is pinned.
func (pl *Plan) Reset(p *Problem) {
	pl.problem, pl.Tally, pl.Routes, pl.legs = p, Tally{}, pl.Routes[:0], pl.legs[:0]
	if len(pl.guards) > 0 {
		pl.guards, pl.blocks, pl.held, pl.blocked, pl.eaten = pl.guards[:0], 0, grid.Set{}, grid.Set{}, grid.Set{}
	}
	pl.Idle, pl.painted, pl.direct, pl.bare = pl.Idle[:0], pl.painted[:0], false, false
	pl.clearCovers()
	for _, stack := range p.Stacks {
		pl.Idle = append(pl.Idle, stack.Count)
	}
	for range p.purse {
		pl.painted = append(pl.painted, grid.Set{})
	}
	pl.tips, pl.tipCells, pl.idleCells, pl.mine = pl.tips[:0], grid.Set{}, p.stackCells, p.Front.State.Owned[p.Front.Side]
	pl.painted[0], pl.settled = pl.mine, 1
	pl.spare = append(pl.spare[:0], p.purse...)
	if p.base != nil {
		pl.startFrom(p.base)
	}
	pl.findFirstSpawn()
	pl.work += 1 + len(pl.Covers)
}

func (pl *Plan) clearCovers() {
	pl.Covers = pl.Covers[:0]
	for range pl.problem.Front.Points {
		pl.Covers = append(pl.Covers, Cover{First: Visit{Route: none}, Support: Visit{Route: none}})
	}
}

// startFrom takes over the state of the pinned plan, but not its choices, so that no search can undo them.
func (pl *Plan) startFrom(base *Plan) {
	pl.Routes, pl.tips = append(pl.Routes, base.Routes...), append(pl.tips, base.tips...)
	copy(pl.Covers, base.Covers)
	copy(pl.Idle, base.Idle)
	copy(pl.spare, base.spare)
	copy(pl.painted, base.painted)
	pl.Tally, pl.idleCells, pl.mine = base.Tally, base.idleCells, base.mine
	pl.held, pl.blocked, pl.eaten, pl.blocks = base.held, base.blocked, base.eaten, base.blocks
	pl.work += len(base.Routes)
}

// Score is the plan's tally under the problem's weights.
func (pl *Plan) Score() int { return pl.Tally.Score(&pl.problem.Weights) }

// Work is how much the search has done that made the plan: about one unit for each candidate looked at.
func (pl *Plan) Work() int { return pl.work }

// canSpawn reports whether a robot can be paid for on a turn, on a tile that is sure to be mine.
func (pl *Plan) canSpawn(site grid.Cell, turn int) bool {
	f := pl.problem.Front
	if !pl.problem.Steps.Spawns || turn < pl.firstSpawn || turn >= len(pl.spare) || f.Foe.Within(turn-1).Has(site) {
		return false
	}
	return pl.mineBy(turn - 1).Has(site)
}

// mineBy returns the tiles that are mine at the end of a turn.
func (pl *Plan) mineBy(turn int) *grid.Set {
	for ; pl.settled <= turn; pl.settled++ {
		pl.painted[pl.settled].Join(&pl.painted[pl.settled-1])
	}
	return &pl.painted[turn]
}

func (pl *Plan) findFirstSpawn() {
	for pl.firstSpawn = len(pl.spare); pl.firstSpawn > 1 && pl.spare[pl.firstSpawn-1] > 0; {
		pl.firstSpawn--
	}
}

// replay rebuilds the plan from choices, which must not be its own.
func (pl *Plan) replay(c *choices) {
	pl.Reset(pl.problem)
	for i := range c.guards {
		pl.post(&c.guards[i])
	}
	for _, l := range c.legs {
		pl.add(l)
	}
}

func (pl *Plan) add(l leg) {
	pl.legs, pl.hasChoices = append(pl.legs, l), true
	if l.route == none {
		l.route = pl.beginRoute(l)
	}
	p, r := pl.problem, &pl.Routes[l.route]
	cone := p.Chains.Cone(l.point, l.arrival)
	for at, turn := r.end(); turn < l.arrival; {
		turn++
		at = p.stepAlong(&cone[turn], at)
		pl.visit(l.route, at, turn, turn == l.arrival)
		r.Path = append(r.Path, at)
	}
	t := &pl.tips[l.route]
	if t.turn = ended; !p.endsChain(l.point) {
		t.at, t.turn = r.Path[len(r.Path)-1], int16(l.arrival)
		pl.tipCells.Add(t.at)
	}
	pl.work += l.arrival
}

func (pl *Plan) beginRoute(l leg) int {
	index := pl.appendRoute(l.start, l.site)
	if l.start == 0 {
		pl.employ(l.stack, 1)
		return index
	}
	pl.buy(l.start, 1)
	pl.visit(index, l.site, l.start, l.start == l.arrival)
	return index
}

func (pl *Plan) employ(stack, count int) {
	if pl.Idle[stack] -= count; pl.Idle[stack] == 0 {
		pl.idleCells.Remove(pl.problem.Stacks[stack].Cell)
	}
}

// buy pays for so many robots or recyclers on a turn.
func (pl *Plan) buy(turn, count int) {
	for t := turn; t < len(pl.spare); t++ {
		pl.spare[t] -= count
	}
	pl.findFirstSpawn()
	pl.Tally[Matter] += count * game.Cost
}

func (pl *Plan) appendRoute(start int, site grid.Cell) int {
	index := len(pl.Routes)
	if index < cap(pl.Routes) {
		pl.Routes = pl.Routes[:index+1]
	} else {
		pl.Routes = append(pl.Routes, Route{})
	}
	pl.Routes[index] = Route{Start: start, Count: 1, Path: append(pl.Routes[index].Path[:0], site)}
	pl.tips = append(pl.tips, tip{})
	return index
}

// earns returns the credit that a route would claim by being on a point on a turn, or nil.
func (pl *Plan) earns(route, point, turn int) *Visit {
	p, cover := &pl.problem.Front.Points[point], &pl.Covers[point]
	deadline := p.Deadline()
	switch {
	case turn == reach.Never || turn > deadline+1 || p.Owned:
		return nil
	case turn <= deadline && cover.First.Route == none:
		return &cover.First
	case !pl.problem.Steps.Late || p.Lead < 0 || cover.Support.Route != none:
		return nil
	case route != none && pl.Routes[route].wasOn(p.Cell, turn):
		return nil
	case turn > deadline || p.Lead == 0:
		// On a neutral point a second robot in time is a second wave as well.
		return &cover.Support
	}
	return nil
}

// visit paints a tile and claims what it earns. Points that are merely on the way count too, as a chain.
func (pl *Plan) visit(route int, c grid.Cell, turn int, arrived bool) {
	pl.painted[turn].Add(c)
	pl.mine.Add(c)
	pl.settled = min(pl.settled, turn+1)
	if point := pl.problem.Front.PointAt(c); point >= 0 && (arrived || pl.problem.Steps.Chains) {
		pl.claim(route, point, turn)
	}
}

func (pl *Plan) claim(route, point, turn int) {
	credit := pl.earns(route, point, turn)
	if credit == nil {
		return
	}
	*credit = Visit{Route: route, Turn: turn}
	p := &pl.problem.Front.Points[point]
	if credit == &pl.Covers[point].Support {
		pl.Tally[Late]++
		return
	}
	pl.Tally[firstTerm(p)]++
	pl.Tally[Land] += p.Land
}
