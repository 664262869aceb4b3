package eval

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// regions is a side's land, parted into stretches.
type regions struct {
	land, lasting grid.Set
	stretches     []stretch
}

// stretch has the tiles in or beside it, and the bit length of its count of lasting tiles.
type stretch struct {
	around grid.Set
	size   int32
}

// regionCache is worth keeping: five changes to a turn in six leave a side's land in a shape that it has had before.
type regionCache [2][128]regions

func (c *regionCache) of(side game.Side, land, lasting *grid.Set) *regions {
	key := dice.Dice(land[0] + 3*land[1] + 5*land[2] + 7*land[3] + 11*land[4])
	r := &c[side][key.Next()%uint64(len(c[side]))]
	if r.land == *land && r.lasting == *lasting {
		return r
	}
	r.land, r.lasting, r.stretches = *land, *lasting, r.stretches[:0]
	const all = ^uint64(0)
	for left := *land; !left.Empty(); {
		tiles := grid.Only(left.Pop()).Flood(*land)
		left.Drop(&tiles)
		size := int32(bits.Len(uint(tiles.CountIn(lasting))))
		r.stretches = append(r.stretches, stretch{tiles.Around(grid.Set{all, all, all, all, all}), size})
	}
	return r
}

// sizeAt is that of the largest stretch that a tile is in or beside.
func (r *regions) sizeAt(c grid.Cell) (size int32) {
	for i := range r.stretches {
		size = max(size, r.stretches[i].size*r.stretches[i].around.Bit(c))
	}
	return size
}
