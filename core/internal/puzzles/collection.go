package main

import (
	"cmp"
	"iter"
	"slices"

	"github.com/scrapline/scrapline/core/game"
)

// collection takes up to so many puzzles of each theme.
type collection struct {
	each    int
	puzzles []*puzzle
	counts  map[theme]int
}

func (c *collection) wants(anyOf ...theme) bool {
	return slices.ContainsFunc(anyOf, func(t theme) bool { return t != "" && c.counts[t] < c.each })
}

func (c *collection) add(p *puzzle) {
	if !slices.ContainsFunc(c.puzzles, func(old *puzzle) bool { return old.ID == p.ID }) {
		c.puzzles = append(c.puzzles, p)
		c.counts[p.Theme]++
	}
}

// mine takes at most one assignment, one farm and one turn from a game, as its positions are much alike.
func (c *collection) mine(positions []game.Position) {
	if c.wants(routeThemes...) {
		c.takeFirst(slices.Values(positions), findRoutes)
	}
	if c.wants(farm) {
		c.takeFirst(parts(positions), findFarm)
	}
	if c.wants(turnThemes...) {
		c.takeFirst(parts(positions), findTurn)
	}
}

// A finder returns a position's puzzle, or nil if it has none of a theme that is wanted.
type finder func(pos game.Position, wants func(...theme) bool) *puzzle

func (c *collection) takeFirst(positions iter.Seq[game.Position], find finder) {
	for pos := range positions {
		if p := find(pos, c.wants); p != nil {
			c.add(p)
			return
		}
	}
}

func (c *collection) fromEasyToHard() []*puzzle {
	return slices.SortedFunc(slices.Values(c.puzzles), func(a, b *puzzle) int {
		// Equals go by their hashes, which mixes the themes.
		return cmp.Or(cmp.Compare(a.Difficulty, b.Difficulty), cmp.Compare(a.ID[len(a.Theme):], b.ID[len(b.Theme):]))
	})
}
