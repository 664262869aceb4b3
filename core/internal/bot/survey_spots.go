package bot

import (
	"math/bits"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// A look is a tile as one side sees it: 0 if no robot can be there next turn, and otherwise one of these.
const (
	lookTied   = 1
	lookMine   = 2 // blank, and the side gets there first
	lookFoes   = 3
	lookOwned  = 4 // plus its robots, up to mostRobots
	lookTaken  = lookOwned + mostRobots + 1
	lookDoomed = lookTaken + mostRobots // is added if the tile is turning to grass
	lookCount  = 2*lookDoomed + 1

	mostRobots = 5
)

// A spot is a tile on which a side has robots, or meets the foe. The facts about it are numbered in groups; a
// count has countValues of them, for 0 and upwards.
const (
	factHere     = 0
	factBeside   = lookCount
	factDiagonal = 2 * lookCount
	factAhead    = 3 * lookCount // two steps away in a line
	factCounts   = 4 * lookCount

	looksPerSpot  = 13
	countsPerSpot = 13
	countValues   = 8
	// FactCount is how many facts there are to tell.
	FactCount = factCounts + countsPerSpot*countValues
)

// Spot is the facts that hold of one, from its side's view: the looks of the tiles within two steps, then the counts.
type Spot [looksPerSpot + countsPerSpot]uint16

// padding surrounds the looks, so that a spot at the board's edge needs no test.
const padding = 2 * grid.Stride

// listSpots describes both sides' spots.
func (v *survey) listSpots(f *Features) {
	open := v.ground.Open(1)
	var spots [2]grid.Set
	for side := range spots {
		tied := v.stake.Minus(v.claim[game.Blue]).Minus(v.claim[game.Red]).Minus(v.state.Owned[1-side])
		spots[side] = v.edge[side].Around(tied).Or(v.edge[side]).Or(v.army[side].And(v.reached[1-side])).And(*open)
	}
	all := spots[game.Blue].Or(spots[game.Red])
	v.look(all.Around(*open).Around(*open))
	for side := game.Blue; side <= game.Red; side++ {
		v.measureRegions(side, all)
	}
	for side := game.Blue; side <= game.Red; side++ {
		list := v.spots[side][:0]
		for c := spots[side].Pop(); c >= 0; c = spots[side].Pop() {
			list = append(list, Spot{})
			v.describeLooks(&list[len(list)-1], side, c)
			v.describeCounts(&list[len(list)-1], side, c, f)
		}
		v.spots[side] = list
	}
	f.Spots = v.spots
}

// look fills in the looks of some tiles, and leaves the rest at 0.
func (v *survey) look(tiles grid.Set) {
	s := v.state
	v.looks = [2][grid.Cells + 2*padding]uint8{}
	for c := tiles.Pop(); c >= 0; c = tiles.Pop() {
		blue, red := s.Owned[game.Blue].Bit(c), s.Owned[game.Red].Bit(c)
		blank := 1 - blue - red
		blueFirst, redFirst := blank&v.claim[game.Blue].Bit(c), blank&v.claim[game.Red].Bit(c)
		both := lookTied + min(s.Robots[c], mostRobots) + lookDoomed*(1-v.ground.Lasting.Bit(c))
		const mine, foes, owned, taken = lookMine - lookTied, lookFoes - lookTied, lookOwned - lookTied, lookTaken - lookTied
		v.looks[game.Blue][padding+c] = uint8(both + blueFirst*mine + redFirst*foes + blue*owned + red*taken)
		v.looks[game.Red][padding+c] = uint8(both + redFirst*mine + blueFirst*foes + red*owned + blue*taken)
	}
}

// measureRegions notes, for each spot, the size of the largest stretch of a side's land that it is in or beside.
func (v *survey) measureRegions(side game.Side, spots grid.Set) {
	land := v.claim[side].Or(v.state.Owned[side]).And(*v.ground.Open(1))
	v.regions[side] = [grid.Cells]uint8{}
	for left := spots.Around(land); !left.Empty(); {
		region := grid.Only(left.Pop()).Flood(land)
		left.Drop(&region)
		size := uint8(bits.Len(uint(region.CountIn(&v.ground.Lasting))))
		touched := region.Around(spots)
		for c := touched.Pop(); c >= 0; c = touched.Pop() {
			v.regions[side][c] = max(v.regions[side][c], size)
		}
	}
}

func (v *survey) describeLooks(spot *Spot, side game.Side, c grid.Cell) {
	looks, at := &v.looks[side], padding+int(c)
	spot[0] = factHere + uint16(looks[at])
	// Each direction is followed by the next one round.
	directions := [5]int{1, grid.Stride, -1, -grid.Stride, 1}
	for i := 0; i < 4; i++ {
		step, turned := directions[i], directions[i+1]
		beside := looks[at+step]
		spot[1+i] = factBeside + uint16(beside)
		// What is behind a wall is not seen.
		spot[5+i] = factDiagonal + uint16(looks[at+step+turned]*isOpen(beside|looks[at+turned]))
		spot[9+i] = factAhead + uint16(looks[at+2*step]*isOpen(beside))
	}
}

// isOpen is 1 for any look but 0, without a branch.
func isOpen(look uint8) uint8 { return (look + 127) >> 7 }

func (v *survey) describeCounts(spot *Spot, side game.Side, c grid.Cell, f *Features) {
	s, foe := v.state, side.Other()
	var friends, foes, eatenMine, eatenFoes int32
	for _, n := range &grid.Neighbours[c] {
		friends += s.Robots[n] * s.Owned[side].Bit(n)
		foes += s.Robots[n] * s.Owned[foe].Bit(n)
		eaten := int32((uint32(s.Scrap[n])-uint32(s.Scrap[c])-1)>>31) & v.ground.Lasting.Bit(n)
		eatenMine += eaten & v.claim[side].Bit(n)
		eatenFoes += eaten & v.claim[foe].Bit(n)
	}
	shortfall := foes - s.Robots[c]
	counts := [countsPerSpot]int32{
		distance(&v.marched, side, c), distance(&v.marched, foe, c), distance(&v.within, side, c), distance(&v.within, foe, c),
		shortfall + 3, shortfall - friends + 4,
		f.Side[side][funds], f.Side[foe][funds],
		eatenMine, eatenFoes,
		int32(v.regions[side][c]), int32(v.regions[foe][c]),
		v.rows[side].around(c.Y()) - v.rows[foe].around(c.Y()) + 4,
	}
	for i := range counts {
		spot[looksPerSpot+i] = uint16(factCounts + i*countValues + int(min(max(counts[i], 0), countValues-1)))
	}
}

// distance is the first turn on which a side's field has a tile, as far as a count can tell.
func distance(fields *[raceTurns + 1][2]grid.Set, side game.Side, c grid.Cell) int32 {
	turns := int32(countValues - 1)
	for t := 0; t < countValues-1; t++ {
		turns -= fields[t][side].Bit(c)
	}
	return turns
}
