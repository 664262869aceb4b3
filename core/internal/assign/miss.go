package assign

import (
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// Reason is why a mission does not start, or does not get a point. core.Miss explains each.
type Reason string

// The reasons for which a mission does not start, in whole or in part.
const (
	OffBoard     Reason = "offBoard"
	NoRobot      Reason = "noRobot"
	NoSpawn      Reason = "noSpawn"
	SpawnsOff    Reason = "spawnsOff"
	SpawnTooLate Reason = "spawnTooLate"
	NoMatter     Reason = "noMatter"
	NoBlock      Reason = "noBlock"
)

// The reasons for which it misses a point, besides OffBoard.
const (
	TooLate        Reason = "late"
	Unreachable    Reason = "unreachable"
	NotAPoint      Reason = "notAPoint"
	AlreadyMine    Reason = "alreadyMine"
	AlreadyCovered Reason = "alreadyCovered"
	AfterChainEnd  Reason = "afterChainEnd"
	ThroughFront   Reason = "throughFront"
	Blocked        Reason = "blocked"
)

// Miss is something that a pinned mission asks for and does not get.
type Miss struct {
	// Point is an index in the mission's Points, or -1 for its start.
	Mission, Point int
	Reason         Reason
	// From is where the robot sets out for the point, and Arrival when it could be there, or -1.
	From    grid.Cell
	Arrival int
	// Supports is true if it is late, but earns the credit for that.
	Supports bool
}

// NoTarget says why a tile is not a point to serve, or returns "".
func (p *Problem) NoTarget(c grid.Cell) Reason {
	switch point := p.Front.PointAt(c); {
	case c == grid.Outside:
		return OffBoard
	case point < 0:
		return NotAPoint
	case p.Front.Points[point].Owned:
		return AlreadyMine
	}
	return ""
}

// obstacle says why a leg to a tile cannot be walked, or returns "", with its turn of arrival.
func (pl *Plan) obstacle(l leg, to grid.Cell) (Reason, int) {
	p := pl.problem
	if reason := p.NoTarget(to); reason != "" {
		if arrival := p.earliest(l.site, l.start, to); p.holdOn(to) != none && arrival > 1 {
			return TooLate, arrival
		}
		return reason, none
	}
	var useful bool
	if l.arrival, useful = p.usefulArrival(l.point, l.site, l.start); useful {
		if !pl.isOpen(l) {
			return Blocked, l.arrival
		}
		return "", l.arrival
	}
	switch arrival := p.earliest(l.site, l.start, to); {
	case arrival == reach.Never:
		return Unreachable, none
	case arrival <= p.Front.Points[l.point].Deadline():
		return ThroughFront, arrival
	default:
		return TooLate, arrival
	}
}

// earliest returns when a robot that is on a tile on a turn can be on another, whatever points lie between.
func (p *Problem) earliest(from grid.Cell, turn int, to grid.Cell) int {
	for wave := grid.Only(from); !wave.Has(to); {
		before := wave
		turn++
		if wave.Grow(&before, p.forecast.Open(turn)); wave.Minus(before).Empty() {
			return reach.Never
		}
	}
	return turn
}
