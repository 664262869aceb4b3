package rules

import (
	"math"

	"github.com/scrapline/scrapline/core/internal/grid"
)

// pathFinder repeats the referee's search. Its heap must order ties as Java's PriorityQueue does, since
// that order picks among equally short paths.
type pathFinder struct {
	heap []pathEnd
}

// pathEnd is all that matters of a path: its first step, its last tile and its length.
type pathEnd struct {
	first, last grid.Cell
	length      int16
}

// firstStep returns the tile to which robots on from move when sent to (x, y); from itself if they stay.
func (f *pathFinder) firstStep(s *State, from grid.Cell, x, y int) grid.Cell {
	open := s.Walkable()
	if from.Manhattan(x, y) == 1 && s.Contains(x, y) && open.Has(grid.At(x, y)) {
		return grid.At(x, y)
	}
	return f.search(s, open, from, x, y)
}

// sideStep is firstStep for a neighbour that is closed. The robots then make for its most central open neighbour,
// which is mostly their own tile or one round the corner, so that there is no need to search.
func (f *pathFinder) sideStep(s *State, from, closed grid.Cell) grid.Cell {
	isOpen := func(c grid.Cell) bool { return s.Land.Has(c) && !s.Recyclers.Has(c) }
	goal, least, tied := from, offCentre(s, from), false
	for _, n := range &grid.Neighbours[closed] {
		if n == from || !isOpen(n) {
			continue
		}
		if off := offCentre(s, n); off <= least {
			if tied = off == least; !tied {
				goal, least = n, off
			}
		}
	}
	if goal == from {
		return from
	}
	// Straight across, the corner would be the closed tile itself.
	if corner := from + goal - closed; !tied && isOpen(corner) {
		return corner
	}
	return f.search(s, s.Walkable(), from, closed.X(), closed.Y())
}

func (f *pathFinder) search(s *State, open grid.Set, from grid.Cell, x, y int) grid.Cell {
	goals := nearestReachable(s, grid.Only(from).Flood(open), x, y)
	f.heap = append(f.heap[:0], pathEnd{first: from, last: from})
	for {
		path := f.pop()
		if goals.Has(path.last) {
			return path.first
		}
		if !open.Has(path.last) {
			continue
		}
		open.Remove(path.last)
		for _, n := range centreFirst(s, path.last) {
			if !open.Has(n) {
				continue
			}
			first := path.first
			if path.length == 0 {
				first = n
			}
			f.push(pathEnd{first: first, last: n, length: path.length + 1})
		}
	}
}

// nearestReachable returns the tiles that tie as the referee's stand-in for the target. It prefers the one
// that it closed first, which is the one at which a single search for any of them stops.
func nearestReachable(s *State, reachable grid.Set, x, y int) (goals grid.Set) {
	if s.Contains(x, y) {
		// Most targets can be reached or touched, which spares a look at every tile.
		if near := grid.Only(grid.At(x, y)).Around(reachable); !near.Empty() {
			reachable = near
		}
	}
	bestGap, bestOffCentre := math.MaxInt, 0
	for c := reachable.Pop(); c >= 0; c = reachable.Pop() {
		gap, off := c.Manhattan(x, y), offCentre(s, c)
		if gap < bestGap || gap == bestGap && off < bestOffCentre {
			bestGap, bestOffCentre, goals = gap, off, grid.Set{}
		}
		if gap == bestGap && off == bestOffCentre {
			goals.Add(c)
		}
	}
	return goals
}

// offCentre is four times the squared distance from the board's centre.
func offCentre(s *State, c grid.Cell) int {
	dx, dy := 2*c.X()-s.Width, 2*c.Y()-s.Height
	return dx*dx + dy*dy
}

// centreFirst returns the neighbours of c, sorted stably by distance from the centre.
func centreFirst(s *State, c grid.Cell) [4]grid.Cell {
	cells := grid.Neighbours[c]
	var keys [4]int
	for i := range cells {
		keys[i] = offCentre(s, cells[i])
		for j := i; j > 0 && keys[j] < keys[j-1]; j-- {
			keys[j], keys[j-1] = keys[j-1], keys[j]
			cells[j], cells[j-1] = cells[j-1], cells[j]
		}
	}
	return cells
}

// push never sifts: no path in the heap is longer than a new one.
func (f *pathFinder) push(path pathEnd) { f.heap = append(f.heap, path) }

func (f *pathFinder) pop() pathEnd {
	top, last := f.heap[0], len(f.heap)-1
	f.heap[0] = f.heap[last]
	f.heap = f.heap[:last]
	for i, h := 0, f.heap; 2*i+1 < last; {
		child := 2*i + 1
		if child+1 < last && h[child+1].length < h[child].length {
			child++
		}
		if h[child].length >= h[i].length {
			break
		}
		h[i], h[child] = h[child], h[i]
		i = child
	}
	return top
}
