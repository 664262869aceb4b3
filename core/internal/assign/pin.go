package assign

import (
	"sort"

	"github.com/scrapline/scrapline/core/internal/grid"
)

// Kind is what a mission's robots do.
type Kind int

// A Racing mission goes to its points, a Resting one heads for the nearest, and a Blocking one is a recycler.
const (
	Racing Kind = iota
	Resting
	Holding
	Blocking
)

// Mission is one part of an assignment, as it is asked for and as it turns out.
type Mission struct {
	// The robot is on From on turn Start, by spawning if that is after 0, and goes to Points in order.
	From   grid.Cell
	Start  int
	Points []grid.Cell
	Kind   Kind
	Count  int
	// Only is true of a mission that earns nothing on its way.
	Only bool
	// Route has no path for a block, nor for a mission that could not start.
	Route Route
	stops []stop
	// misses are those that are known before credits are given.
	misses []Miss
}

// stop is a mission's arrival at Points[index].
type stop struct{ index, turn int }

// Pin fixes missions, which every plan for the problem then starts from and no solver changes. It follows AddHolds.
// A tile that is off the board is grid.Outside. Whatever cannot be done is passed over, and is among the Misses of
// the plan's Outline.
func (p *Problem) Pin(missions []Mission) {
	base := &Plan{}
	base.Reset(p)
	p.pins = missions
	// Blocks close ways, and routes paint the tiles of later spawns.
	inTurn := make([]*Mission, len(missions))
	for i := range missions {
		inTurn[i] = &missions[i]
	}
	sort.SliceStable(inTurn, func(i, j int) bool { return inTurn[i].rank() < inTurn[j].rank() })
	for _, m := range inTurn {
		if m.Kind == Blocking {
			base.pinBlock(m)
		} else if base.muster(m) {
			base.pinRobots(m)
		}
	}
	for i := range p.holds {
		base.settleHold(&p.holds[i])
	}
	for i := range base.tips {
		base.tips[i].turn = ended
	}
	base.Covers, base.Tally = p.credit(missions, base.Tally)
	p.base = base
}

func (m *Mission) rank() int {
	if m.Kind == Blocking {
		return -1
	}
	return m.Start
}

func (m *Mission) failToStart(reason Reason) {
	m.misses = append(m.misses, Miss{Point: none, Reason: reason, From: m.From, Arrival: none})
}

func (p *Problem) holdOn(c grid.Cell) int {
	for i := range p.holds {
		if p.holds[i].cell == c {
			return i
		}
	}
	return none
}

func (pl *Plan) pinBlock(m *Mission) {
	p := pl.problem
	switch hold := p.holdOn(m.From); {
	case m.From == grid.Outside:
		m.failToStart(OffBoard)
	case hold != none && pl.firstSpawn > 1:
		m.failToStart(NoMatter)
	case hold == none || !pl.canBlock(&p.holds[hold]):
		m.failToStart(NoBlock)
	default:
		pl.post(&guard{hold: hold, block: true})
		p.blockable.Remove(m.From)
	}
}

// muster finds a mission as many of its robots as there are, and reports whether it has any.
func (pl *Plan) muster(m *Mission) bool {
	p, found, lack := pl.problem, 0, NoRobot
	switch {
	case m.From == grid.Outside:
		lack = OffBoard
	case m.Start == 0:
		if pl.idleCells.Has(m.From) {
			found = pl.Idle[p.stackOn[m.From]]
		}
	case !p.Steps.Spawns:
		lack = SpawnsOff
	case m.Start >= len(pl.spare):
		lack = SpawnTooLate
	case !pl.mineBy(m.Start-1).Has(m.From) || p.Front.Foe.Within(m.Start-1).Has(m.From) ||
		!p.forecast.Open(m.Start).Has(m.From) || pl.closed(m.From, m.Start):
		lack = NoSpawn
	default:
		found, lack = m.Count, NoMatter
		for _, spare := range pl.spare[m.Start:] {
			found = min(found, spare)
		}
	}
	if found < m.Count {
		m.failToStart(lack)
	}
	if found > 0 {
		m.Route = Route{Start: m.Start, Path: []grid.Cell{m.From}, Count: min(found, m.Count)}
	}
	return found > 0
}

func (pl *Plan) pinRobots(m *Mission) {
	p, r := pl.problem, &m.Route
	if m.Start == 0 {
		pl.employ(int(p.stackOn[m.From]), r.Count)
	} else {
		pl.buy(m.Start, r.Count)
		pl.visit(none, m.From, m.Start, false)
	}
	if m.Kind == Resting {
		return
	}
	if len(m.Points) != 1 || !pl.stepIn(m, m.Points[0]) {
		pl.race(m)
	}
	at, turn := r.end()
	if hold := p.holdOn(at); hold != none && turn <= 1 {
		m.Kind = Holding
		p.holds[hold].take(r)
		p.blockable.Remove(at)
	}
	// No solver may pull the ground from under a robot that stays.
	if turn <= 1 && p.Front.State.Scrap[at] == 1 {
		for _, n := range &grid.Neighbours[at] {
			p.blockable.Remove(n)
		}
	}
}

// stepIn reports whether a mission can be on a threatened tile on turn 1, and if so takes it there.
func (pl *Plan) stepIn(m *Mission, to grid.Cell) bool {
	if pl.problem.holdOn(to) == none || pl.blocked.Has(to) || m.Start+m.From.Manhattan(to.X(), to.Y()) > 1 {
		return false
	}
	if to != m.From {
		m.Route.Path = append(m.Route.Path, to)
	}
	return true
}

// race takes a mission to each of its points where it can earn something.
func (pl *Plan) race(m *Mission) {
	p, over := pl.problem, false
	l := leg{route: pl.appendRoute(m.Start, m.From), start: m.Start, site: m.From}
	for i, c := range m.Points {
		miss := Miss{Point: i, Reason: AfterChainEnd, From: l.site, Arrival: none}
		if l.point = p.Front.PointAt(c); l.point < 0 || !over {
			miss.Reason, miss.Arrival = pl.obstacle(l, c)
		}
		if miss.Reason != "" {
			m.misses = append(m.misses, miss)
			continue
		}
		l.arrival = miss.Arrival
		pl.add(l)
		m.stops = append(m.stops, stop{i, l.arrival})
		l.site, l.start, over = c, l.arrival, p.endsChain(l.point)
	}
	m.Route.Path = pl.Routes[l.route].Path
}

// take counts pinned robots towards a hold.
func (h *hold) take(r *Route) {
	switch {
	case r.Start > 0:
		h.pinned.Spawned += r.Count
	case len(r.Path) > 1:
		h.pinned.Arriving += r.Count
	default:
		h.pinned.Staying += r.Count
	}
}

// settleHold leaves to the solvers the part of a threat that pinned robots do not meet.
func (pl *Plan) settleHold(h *hold) {
	missing := h.pinned.Missing()
	if missing <= 0 && !pl.closed(h.cell, 1) {
		pl.held.Add(h.cell)
		pl.Tally[Held]++
	}
	h.threat = max(missing, 1)
}
