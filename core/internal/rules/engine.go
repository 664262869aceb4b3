package rules

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// Engine holds the scratch space of a turn, so that playing one allocates nothing.
// Its zero value is ready; it serves one goroutine.
type Engine struct {
	// arrived counts the robots that were spawned on or moved to each of the entered tiles.
	arrived [2][grid.Cells]int32
	entered grid.Set
	paths   pathFinder
	// events is nil unless someone is watching.
	events *[]game.Event
}

// Batch is Count robots that spawn on To, or step there from From, which is a neighbour or the tile itself.
type Batch struct {
	From, To grid.Cell
	Count    int32
	// Note is the caller's; the rules ignore it.
	Note uint8
}

// Orders is one side's turn, with every move one step long.
type Orders struct {
	Builds []grid.Cell
	Spawns []Batch
	Steps  []Batch
}

// Play applies both sides' orders to s. One that cannot be done is skipped.
func (e *Engine) Play(s *State, blue, red *Orders) {
	both := [2]*Orders{blue, red}
	for side, orders := range both {
		for _, c := range orders.Builds {
			e.build(s, game.Side(side), c)
		}
	}
	for side, orders := range both {
		for _, spawn := range orders.Spawns {
			e.spawn(s, game.Side(side), spawn.To, int(spawn.Count))
		}
		for _, step := range orders.Steps {
			if checkMovers(s, game.Side(side), step.From, int(step.Count)) != "" {
				continue
			}
			to := step.To
			if s.Recyclers.Has(to) {
				to = e.paths.sideStep(s, step.From, to)
			}
			e.move(s, game.Side(side), step.From, to, int(step.Count))
		}
	}
	e.finish(s)
}

func checkSite(s *State, side game.Side, c grid.Cell) game.SkipReason {
	if !s.Owned[side].Has(c) {
		return game.SkipNotOwned
	}
	if s.Recyclers.Has(c) {
		return game.SkipRecycler
	}
	return ""
}

func checkMovers(s *State, side game.Side, from grid.Cell, count int) game.SkipReason {
	switch {
	case count <= 0:
		return game.SkipZeroCount
	case !s.Owned[side].Has(from):
		return game.SkipNotOwned
	case count > int(s.Robots[from]):
		return game.SkipTooFewRobots
	}
	return ""
}

func (e *Engine) build(s *State, side game.Side, c grid.Cell) game.SkipReason {
	if reason := checkSite(s, side, c); reason != "" {
		return reason
	}
	if s.Robots[c] > 0 {
		return game.SkipOccupied
	}
	if s.Matter[side] < game.Cost {
		return game.SkipNoMatter
	}
	s.Matter[side] -= game.Cost
	s.Recyclers.Add(c)
	e.record(game.Built, side, c, c, 1)
	return ""
}

func (e *Engine) spawn(s *State, side game.Side, c grid.Cell, count int) game.SkipReason {
	if reason := checkSite(s, side, c); reason != "" {
		return reason
	}
	if count <= 0 {
		return game.SkipZeroCount
	}
	if count > s.Matter[side]/game.Cost {
		return game.SkipNoMatter
	}
	s.Matter[side] -= count * game.Cost
	e.arrived[side][c] += int32(count)
	e.entered.Add(c)
	e.record(game.Spawned, side, c, c, count)
	return ""
}

// move takes robots that passed checkMovers one step. Without a step to take they stay free.
func (e *Engine) move(s *State, side game.Side, from, to grid.Cell, count int) game.SkipReason {
	if to == from {
		return game.SkipNoStep
	}
	if s.Robots[from] -= int32(count); s.Robots[from] == 0 {
		s.Manned.Remove(from)
	}
	e.arrived[side][to] += int32(count)
	e.entered.Add(to)
	e.record(game.Moved, side, from, to, count)
	return ""
}

// finish plays what follows the commands: fights, recycling, income and the clocks.
func (e *Engine) finish(s *State) {
	captured := e.fight(s)
	if recycled := e.recycle(s); captured || recycled {
		s.Countdown = game.FullCountdown
	}
	s.Countdown = max(s.Countdown-1, 0)
	s.Turn++
	s.Matter[game.Blue] += game.Income
	s.Matter[game.Red] += game.Income
}

func (e *Engine) fight(s *State) (captured bool) {
	for c := e.entered.Pop(); c >= 0; c = e.entered.Pop() {
		blue, red := e.arrived[game.Blue][c], e.arrived[game.Red][c]
		e.arrived[game.Blue][c], e.arrived[game.Red][c] = 0, 0
		if s.Owned[game.Blue].Has(c) {
			blue += s.Robots[c]
		} else {
			red += s.Robots[c]
		}
		s.Robots[c] = max(blue-red, red-blue)
		winner := game.Nobody
		if blue == red {
			s.Manned.Remove(c)
		} else {
			if winner = game.Blue; red > blue {
				winner = game.Red
			}
			captured = captured || !s.Owned[winner].Has(c)
			s.Manned.Add(c)
			s.Owned[winner].Add(c)
			s.Owned[winner.Other()].Remove(c)
		}
		if blue > 0 && red > 0 {
			e.record(game.Fought, winner, c, c, int(min(blue, red)))
		}
	}
	return captured
}

func (e *Engine) recycle(s *State) (recycled bool) {
	if s.Recyclers.Empty() {
		return false
	}
	var eaten grid.Set
	for side := range s.Owned {
		reached := s.Recyclers.And(s.Owned[side]).Around(s.Land)
		s.Matter[side] += reached.Count()
		eaten = eaten.Or(reached)
	}
	for c := eaten.Pop(); c >= 0; c = eaten.Pop() {
		if s.Scrap[c]--; s.Scrap[c] == 0 {
			s.Robots[c] = 0
			s.Land.Remove(c)
			s.Manned.Remove(c)
			s.Recyclers.Remove(c)
			s.Owned[game.Blue].Remove(c)
			s.Owned[game.Red].Remove(c)
		}
		e.record(game.Recycled, game.Nobody, c, c, int(s.Scrap[c]))
	}
	return true
}

func (e *Engine) record(kind game.EventKind, side game.Side, from, to grid.Cell, count int) {
	if e.events != nil {
		e.appendEvent(kind, side, from, to, count)
	}
}

func (e *Engine) appendEvent(kind game.EventKind, side game.Side, from, to grid.Cell, count int) {
	*e.events = append(*e.events, game.Event{
		Kind: kind, Side: side, X: from.X(), Y: from.Y(), ToX: to.X(), ToY: to.Y(), Count: count,
	})
}
