package grid

import "math/bits"

// Set is a set of cells. Its operations are unrolled, because every search is made of them.
type Set [5]uint64

// Only returns the set of one cell.
func Only(c Cell) (s Set) {
	s.Add(c)
	return s
}

// Has reports whether c is in the set.
func (s *Set) Has(c Cell) bool { return s[c>>6]>>(uint(c)&63)&1 != 0 }

// Bit is Has as 1 or 0, for sums that need no branch.
func (s *Set) Bit(c Cell) int32 { return int32(s[c>>6] >> (uint(c) & 63) & 1) }

// Add puts c in the set.
func (s *Set) Add(c Cell) { s[c>>6] |= 1 << (uint(c) & 63) }

// Remove takes c out of the set.
func (s *Set) Remove(c Cell) { s[c>>6] &^= 1 << (uint(c) & 63) }

// And returns the cells in both sets.
func (s Set) And(t Set) Set {
	return Set{s[0] & t[0], s[1] & t[1], s[2] & t[2], s[3] & t[3], s[4] & t[4]}
}

// Or returns the cells in either set.
func (s Set) Or(t Set) Set {
	return Set{s[0] | t[0], s[1] | t[1], s[2] | t[2], s[3] | t[3], s[4] | t[4]}
}

// Minus returns the cells of s that are not in t.
func (s Set) Minus(t Set) Set {
	return Set{s[0] &^ t[0], s[1] &^ t[1], s[2] &^ t[2], s[3] &^ t[3], s[4] &^ t[4]}
}

// Join, Drop and Flip work in place. That spares the copies that Go makes of a Set, which dominate a tight loop.

// Join adds the cells of t.
func (s *Set) Join(t *Set) {
	s[0] |= t[0]
	s[1] |= t[1]
	s[2] |= t[2]
	s[3] |= t[3]
	s[4] |= t[4]
}

// Drop removes the cells of t.
func (s *Set) Drop(t *Set) {
	s[0] &^= t[0]
	s[1] &^= t[1]
	s[2] &^= t[2]
	s[3] &^= t[3]
	s[4] &^= t[4]
}

// Flip adds or removes each cell of t.
func (s *Set) Flip(t *Set) {
	s[0] ^= t[0]
	s[1] ^= t[1]
	s[2] ^= t[2]
	s[3] ^= t[3]
	s[4] ^= t[4]
}

// Empty reports whether the set has no cell.
func (s Set) Empty() bool { return s[0]|s[1]|s[2]|s[3]|s[4] == 0 }

// Meets reports whether the sets share a cell.
func (s *Set) Meets(t *Set) bool {
	return s[0]&t[0]|s[1]&t[1]|s[2]&t[2]|s[3]&t[3]|s[4]&t[4] != 0
}

// Count returns the number of cells.
func (s Set) Count() int {
	return bits.OnesCount64(s[0]) + bits.OnesCount64(s[1]) + bits.OnesCount64(s[2]) +
		bits.OnesCount64(s[3]) + bits.OnesCount64(s[4])
}

// CountIn returns the number of cells that are in t too.
func (s *Set) CountIn(t *Set) int {
	return bits.OnesCount64(s[0]&t[0]) + bits.OnesCount64(s[1]&t[1]) + bits.OnesCount64(s[2]&t[2]) +
		bits.OnesCount64(s[3]&t[3]) + bits.OnesCount64(s[4]&t[4])
}

// Pop removes and returns the first cell in reading order, or -1 if there is none.
func (s *Set) Pop() Cell {
	for i := 0; i < len(s); i++ {
		if word := s[i]; word != 0 {
			s[i] = word & (word - 1)
			return Cell(i<<6 + bits.TrailingZeros64(word))
		}
	}
	return -1
}

// Cells lists the set in reading order.
func (s Set) Cells() []Cell {
	cells := make([]Cell, 0, s.Count())
	for c := s.Pop(); c >= 0; c = s.Pop() {
		cells = append(cells, c)
	}
	return cells
}

// Grow sets s to the cells of within that are in from or beside it. s may be either argument.
func (s *Set) Grow(from, within *Set) {
	const back = 64 - Stride
	a, b, c, d, e := from[0], from[1], from[2], from[3], from[4]
	s[0] = within[0] & (a | a<<1 | a>>1 | a<<Stride | a>>Stride | b<<63 | b<<back)
	s[1] = within[1] & (b | b<<1 | b>>1 | b<<Stride | b>>Stride | c<<63 | c<<back | a>>63 | a>>back)
	s[2] = within[2] & (c | c<<1 | c>>1 | c<<Stride | c>>Stride | d<<63 | d<<back | b>>63 | b>>back)
	s[3] = within[3] & (d | d<<1 | d>>1 | d<<Stride | d>>Stride | e<<63 | e<<back | c>>63 | c>>back)
	s[4] = within[4] & (e | e<<1 | e>>1 | e<<Stride | e>>Stride | d>>63 | d>>back)
}

// Around returns the cells of within that are in s or beside it.
func (s Set) Around(within Set) Set {
	s.Grow(&s, &within)
	return s
}

// Flood returns the cells of within that s can reach without leaving within.
func (s Set) Flood(within Set) Set {
	for {
		before := s
		s.Grow(&s, &within)
		s.Grow(&s, &within)
		if s == before {
			return s
		}
	}
}

// Stretches splits the set into its connected parts, in the order of their first cells.
func (s Set) Stretches() (stretches []Set) {
	for !s.Empty() {
		first := s
		stretch := Only(first.Pop()).Flood(s)
		stretches, s = append(stretches, stretch), s.Minus(stretch)
	}
	return stretches
}
