package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// distances holds a distance from 0 to 7 for every tile, as three sets: one for each binary digit.
type distances [len(grid.Set{})][3]uint64

// reset finds the first turn on which a side's field has each tile.
func (d *distances) reset(fields *[raceTurns + 1][2]grid.Set, side game.Side) {
	for i := range d {
		// Each digit flips at every first, second or fourth turn for which the tile is still not reached.
		var by [7]uint64
		far := ^uint64(0)
		for t := range by {
			far &^= fields[t][side][i]
			by[t] = far
		}
		twos := by[1] ^ by[3] ^ by[5]
		d[i] = [3]uint64{twos ^ by[0] ^ by[2] ^ by[4] ^ by[6], twos, by[3]}
	}
}

func (d *distances) at(c grid.Cell) int32 {
	digits, bit := &d[c>>6], uint(c)&63
	return int32(digits[0]>>bit&1 + digits[1]>>bit&1*2 + digits[2]>>bit&1*4)
}

func (v *survey) describeCounts(spot *Spot, side game.Side, c grid.Cell, f *Features) {
	foe := side.Other()
	around := (*[2*grid.Stride + 1]sight)(v.sights[padding-grid.Stride+c:])
	scrap := around[grid.Stride].scrap
	sum := around[0].from(scrap) + around[grid.Stride-1].from(scrap) +
		around[grid.Stride+1].from(scrap) + around[2*grid.Stride].from(scrap)
	mine, theirs := sum>>(tallyBits*uint(side)&31), sum>>(tallyBits*uint(foe)&31)
	missing := int32(theirs&tallyRobots) - v.state.Robots[c]
	tell := func(i uint16, count int32) {
		spot[looksPerSpot+i] = factCounts + i*countValues + uint16(min(max(count, 0), countValues-1))
	}
	tell(0, v.byRobots[side].at(c))
	tell(1, v.byRobots[foe].at(c))
	tell(2, v.bySpawns[side].at(c))
	tell(3, v.bySpawns[foe].at(c))
	tell(4, missing+3)
	tell(5, missing-int32(mine&tallyRobots)+4)
	tell(6, f.Side[side][funds])
	tell(7, f.Side[foe][funds])
	tell(8, int32(uint16(mine)/tallyLand))
	tell(9, int32(uint16(theirs)/tallyLand))
	tell(10, v.regions[side].sizeAt(c))
	tell(11, v.regions[foe].sizeAt(c))
	tell(12, v.rows[side].around(c.Y())-v.rows[foe].around(c.Y())+4)
}
