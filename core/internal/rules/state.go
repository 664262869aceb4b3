// Package rules plays one turn exactly as the official referee does.
package rules

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// State is a valid position in the form that searches need: a value without pointers, cheap to copy.
type State struct {
	Width, Height int
	// Land is the tiles with scrap, and Manned those with robots.
	Land, Manned, Recyclers grid.Set
	Owned                   [2]grid.Set
	Matter                  [2]int
	Turn, Countdown         int
	Scrap                   [grid.Cells]uint8
	Robots                  [grid.Cells]int32
}

// Load converts a position that passes Validate.
func Load(p game.Position) *State {
	s := &State{Width: p.Width, Height: p.Height, Matter: p.Matter, Turn: p.Turn, Countdown: p.Countdown}
	for i, tile := range p.Tiles {
		if tile.Scrap == 0 {
			continue
		}
		c := grid.At(i%p.Width, i/p.Width)
		s.Land.Add(c)
		s.Scrap[c] = uint8(tile.Scrap)
		s.Robots[c] = int32(tile.Robots)
		if tile.Owner != game.Nobody {
			s.Owned[tile.Owner].Add(c)
		}
		if tile.Robots > 0 {
			s.Manned.Add(c)
		}
		if tile.Recycler {
			s.Recyclers.Add(c)
		}
	}
	return s
}

// Position converts back.
func (s *State) Position() game.Position {
	tiles := make([]game.Tile, s.Width*s.Height)
	for i := range tiles {
		c := grid.At(i%s.Width, i/s.Width)
		tiles[i] = game.Tile{
			Scrap: int(s.Scrap[c]), Owner: s.Owner(c), Robots: int(s.Robots[c]), Recycler: s.Recyclers.Has(c),
		}
	}
	return game.Position{
		Width: s.Width, Height: s.Height, Tiles: tiles, Matter: s.Matter, Turn: s.Turn, Countdown: s.Countdown,
	}
}

// Owner returns who owns a tile.
func (s *State) Owner(c grid.Cell) game.Side {
	switch {
	case s.Owned[game.Blue].Has(c):
		return game.Blue
	case s.Owned[game.Red].Has(c):
		return game.Red
	default:
		return game.Nobody
	}
}

// Contains reports whether (x, y) is on the board.
func (s *State) Contains(x, y int) bool { return x >= 0 && x < s.Width && y >= 0 && y < s.Height }

// Walkable returns the tiles that a robot may step on.
func (s *State) Walkable() grid.Set { return s.Land.Minus(s.Recyclers) }

// Army returns the tiles that hold a side's robots.
func (s *State) Army(side game.Side) grid.Set { return s.Manned.And(s.Owned[side]) }

// BuildSites returns the tiles on which a side may build.
func (s *State) BuildSites(side game.Side) grid.Set {
	return s.Owned[side].Minus(s.Recyclers).Minus(s.Manned)
}

// TurnsLeft counts this turn and those that can follow it.
func (s *State) TurnsLeft() int { return max(game.LastTurn+1-s.Turn, 0) }

// RobotsBeside counts a side's robots on the neighbours of c: the most that it can move there this turn.
func (s *State) RobotsBeside(c grid.Cell, side game.Side) int {
	count := 0
	for _, n := range &grid.Neighbours[c] {
		if s.Owned[side].Has(n) {
			count += int(s.Robots[n])
		}
	}
	return count
}

// Ending says why the game is over, or is empty. Forfeits are not part of a State.
func (s *State) Ending() game.Ending {
	switch {
	case s.Owned[game.Blue].Empty() || s.Owned[game.Red].Empty():
		return game.EndWipeout
	case s.Countdown <= 0:
		return game.EndCountdown
	case s.Turn > game.LastTurn:
		return game.EndLastTurn
	default:
		return ""
	}
}
