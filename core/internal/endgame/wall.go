package endgame

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Wall is a side's way to shut the foe out for good. Each of its tiles that the foe can enter is a gate. It builds on
// a gate, or gives it up, or holds it with robots until grass closes the way. The foe is taken to attack every gate
// at once with all that it could have, and to get every tile that it can reach.
type Wall struct {
	Builds, Holds grid.Set
	// Spawns are what the holds need on this turn.
	Spawns []rules.Batch
	// Ceded is where the foe can still go.
	Ceded grid.Set
	// The side ends with at least Own tiles and a lead of Lead, and the foe with at most Foe tiles.
	Own, Foe, Lead int
}

// longestHold is in turns. Any longer, and a new recycler could bring the foe more robots than it costs.
const longestHold = 4

// mason searches for a side's best wall.
type mason struct {
	side game.Side
	// state has the builds so far, paid for.
	state    rules.State
	forecast reach.Forecast
	// claim is the lasting land that the side gets to first, of which a wall may cede only mostCeded tiles.
	claim     grid.Set
	mostCeded int
	// onCredit builds whatever the matter, and holds nothing.
	onCredit bool
	better   func(a, b *Wall) bool
	tries    int
	best     *Wall
}

// threats[t] is the gates that the foe can enter on turn t. The last has those of all later turns.
type threats [longestHold + 2]grid.Set

// Strongest returns the wall with the greatest lead that a side can pay for, or nil if much land is still open.
func Strongest(f *front.Front, side game.Side) *Wall {
	m := mason{mostCeded: 4, tries: 100, better: func(a, b *Wall) bool {
		return a.Lead > b.Lead || a.Lead == b.Lead && a.gates() < b.gates()
	}}
	return m.search(f, side)
}

// Cheapest returns the wall of fewest recyclers that wins, or else that of the greatest lead, whatever its price.
// It returns nil if every wall cedes much land.
func Cheapest(f *front.Front, side game.Side) *Wall {
	m := mason{mostCeded: 12, tries: 3000, onCredit: true, better: func(a, b *Wall) bool {
		if a.gates() != b.gates() && (min(a.Lead, b.Lead) > 0 || a.Lead == b.Lead) {
			return a.gates() < b.gates()
		}
		return a.Lead > b.Lead
	}}
	return m.search(f, side)
}

func (w *Wall) gates() int { return w.Builds.Count() + w.Holds.Count() }

func (m *mason) search(f *front.Front, side game.Side) *Wall {
	if f.State.Ending() != "" {
		return nil
	}
	m.side, m.state, m.claim = side, *f.State, f.Mine.And(f.Forecast.Lasting)
	if side != f.Side {
		m.claim = f.Theirs.And(f.Forecast.Lasting)
	}
	m.extend(Wall{}, f.State.Owned[side])
	return m.best
}

// extend decides the next gate. The foe is kept out of the tiles in kept.
func (m *mason) extend(w Wall, kept grid.Set) {
	if m.tries--; m.tries < 0 {
		return
	}
	m.forecast.Reset(&m.state)
	var at threats
	w.Ceded = m.spreadFoe(&kept, &at)
	m.count(&w, m.forecast.Lasting.Minus(w.Ceded))
	if w.Ceded.CountIn(&m.claim) > m.mostCeded || m.best != nil && !m.better(&w, m.best) || !m.garrison(&w, &at) {
		return
	}
	var gates grid.Set
	for turn := range at {
		gates.Join(&at[turn])
	}
	gates.Drop(&w.Holds)
	if gates.Empty() {
		m.finish(w)
	} else {
		m.decide(w, kept, gates.Pop())
	}
}

func (m *mason) decide(w Wall, kept grid.Set, gate grid.Cell) {
	s := &m.state
	if !m.onCredit {
		holding := w
		holding.Holds.Add(gate)
		m.extend(holding, kept)
	}
	if !s.Manned.Has(gate) && (m.onCredit || s.Matter[m.side] >= game.Cost) {
		building := w
		building.Builds.Add(gate)
		s.Recyclers.Add(gate)
		s.Matter[m.side] -= game.Cost
		m.extend(building, kept)
		s.Recyclers.Remove(gate)
		s.Matter[m.side] += game.Cost
	}
	kept.Remove(gate)
	m.extend(w, kept)
}

// spreadFoe returns every tile on which the foe could ever be, and notes when it could enter the kept ones.
func (m *mason) spreadFoe(kept *grid.Set, at *threats) grid.Set {
	foe := m.side.Other()
	now, ever := m.state.Army(foe), m.state.Owned[foe].Minus(m.state.Recyclers)
	for turn := 1; ; turn++ {
		before, open := now, m.forecast.Open(turn)
		if now.Grow(&now, open); turn == 1 {
			now = now.Or(ever.And(*open))
		}
		entered := now.And(*kept)
		at[min(turn, longestHold+1)].Join(&entered)
		now.Drop(kept)
		ever.Join(&now)
		if now == before && turn > max(longestHold, m.forecast.Horizon()) {
			return ever
		}
	}
}

// garrison works out the wall's spawns, and reports whether the side can pay for every hold in time.
func (m *mason) garrison(w *Wall, at *threats) bool {
	if w.Holds.Meets(&at[longestHold+1]) {
		return false
	}
	w.Spawns = nil
	var pressed grid.Set
	for turn := 1; turn <= longestHold && !w.Holds.Empty(); turn++ {
		pressed.Join(&at[turn])
		missing := 0
		for _, gate := range w.Holds.And(pressed).Cells() {
			count := max(m.attackers(gate, lastThreat(at, gate, turn))-int(m.state.Robots[gate]), 0)
			if missing += count; turn == 1 && count > 0 {
				w.Spawns = append(w.Spawns, rules.Batch{From: gate, To: gate, Count: int32(count)})
			}
		}
		if missing > m.fundsBy(m.side, turn) {
			return false
		}
	}
	return true
}

// lastThreat is the latest turn, up to a given one, on which the foe can enter a gate.
func lastThreat(at *threats, gate grid.Cell, turn int) int {
	for !at[turn].Has(gate) {
		turn--
	}
	return turn
}

// attackers is the most robots that the foe can have sent into a gate by a turn. New ones cannot move at once.
func (m *mason) attackers(gate grid.Cell, turn int) (count int) {
	foe := m.side.Other()
	for army := m.state.Army(foe); !army.Empty(); {
		if c := army.Pop(); c.Manhattan(gate.X(), gate.Y()) <= turn {
			count += int(m.state.Robots[c])
		}
	}
	if turn > 1 {
		count += m.fundsBy(foe, turn-1)
	}
	return count
}

// fundsBy is how many robots a side can have paid for by a turn.
func (m *mason) fundsBy(side game.Side, turn int) int {
	return (m.state.Matter[side] + (turn-1)*game.Income + m.forecast.Harvest(side, turn-1)) / game.Cost
}

// count gives the side what it can paint of some safe ground, and the foe all that is ceded. It returns how much of
// that the side has painted already.
func (m *mason) count(w *Wall, safe grid.Set) (painted int) {
	home := m.state.Owned[m.side].And(safe)
	w.Own, w.Foe = home.Flood(safe).Count(), w.Ceded.CountIn(&m.forecast.Lasting)
	w.Lead = w.Own - w.Foe
	return home.Count()
}

// finish allows for the foe's recyclers and for the clocks, and keeps the wall if it is still the best.
func (m *mason) finish(w Wall) {
	s := &m.state
	safe := m.forecast.Lasting.Minus(w.Ceded)
	for _, site := range safe.Around(w.Ceded).Cells() {
		for _, n := range &grid.Neighbours[site] {
			if s.Scrap[n] <= s.Scrap[site] {
				safe.Remove(n)
			}
		}
	}
	// Painting waits for the holds to end, and then for a robot to be paid for and spawned.
	painted, delay := m.count(&w, safe), 2
	if !w.Holds.Empty() {
		delay = longestHold + 1
	}
	late := delay+w.Own-painted > s.TurnsLeft() || s.Countdown <= delay && s.Recyclers.Empty()
	if painted == 0 || painted < w.Own && late || grassComesTooLate(s, &m.forecast) {
		return
	}
	// A loser that recycles all its land ends the game early.
	w.Lead = min(w.Lead, painted+max(soonestWipeout(s, m.side.Other())-delay, 0))
	if m.best == nil || m.better(&w, m.best) {
		m.best = &w
	}
}
