package review

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/search"
)

// view is a way to mirror a board and exchange its sides. Each undoes itself.
type view struct {
	width, height             int
	acrossX, acrossY, swapped bool
}

// standardView picks the one of eight views from which a position and all its mirror images look the same, so that
// they get the same judgement. It also reports whether the sides stand exactly alike.
func standardView(pos game.Position) (best view, even bool) {
	var least []int
	for i := range 8 {
		v := view{pos.Width, pos.Height, i&1 != 0, i&2 != 0, i&4 != 0}
		key := keyOf(v.position(pos))
		if order := slices.Compare(key, least); i == 0 || order < 0 {
			best, least, even = v, key, false
		} else if order == 0 && v.swapped != best.swapped {
			even = true
		}
	}
	return best, even
}

func keyOf(pos game.Position) []int {
	key := make([]int, 0, 2+2*len(pos.Tiles))
	for _, tile := range pos.Tiles {
		content := tile.Robots
		if tile.Recycler {
			content = -1
		}
		key = append(key, 3*tile.Scrap+int(tile.Owner), content)
	}
	return append(key, pos.Matter[:]...)
}

func (v view) cell(c grid.Cell) grid.Cell {
	if c == grid.Outside {
		return c
	}
	x, y := c.X(), c.Y()
	if v.acrossX {
		x = v.width - 1 - x
	}
	if v.acrossY {
		y = v.height - 1 - y
	}
	return grid.At(x, y)
}

func (v view) set(cells grid.Set) (moved grid.Set) {
	for _, c := range cells.Cells() {
		moved.Add(v.cell(c))
	}
	return moved
}

func (v view) side(side game.Side) game.Side {
	if v.swapped && side != game.Nobody {
		return side.Other()
	}
	return side
}

func (v view) commands(d *search.Draft) string { return d.Moved(v.cell).Commands() }

func (v view) position(pos game.Position) game.Position {
	seen := pos.Clone()
	for i, tile := range pos.Tiles {
		c := v.cell(grid.At(i%pos.Width, i/pos.Width))
		tile.Owner = v.side(tile.Owner)
		*seen.At(c.X(), c.Y()) = tile
	}
	seen.Matter = [2]int{pos.Matter[v.side(game.Blue)], pos.Matter[v.side(game.Red)]}
	return seen
}

func (v view) sites(sites []Site) []Site {
	for i := range sites {
		site := &sites[i]
		site.Cell = v.cell(site.Cell)
		for k := range site.Grass {
			site.Grass[k], site.Owners[k] = v.cell(site.Grass[k]), v.side(site.Owners[k])
		}
	}
	slices.SortFunc(sites, func(a, b Site) int { return cmp.Compare(a.Cell, b.Cell) })
	return sites
}
