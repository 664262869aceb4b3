package eval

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

// padding surrounds the sights, so that a spot at the board's edge needs no test.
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
	v.look(all.Around(*open).Around(*open).Or(all.Around(v.state.Manned)))
	for side := game.Blue; side <= game.Red; side++ {
		land := v.claim[side].Or(v.state.Owned[side]).And(*open)
		v.regions[side] = v.knownRegions.of(side, &land, &v.ground.Lasting)
		v.byRobots[side].reset(&v.marched, side)
		v.bySpawns[side].reset(&v.within, side)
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

// sight is a tile as the spots around it see it.
type sight struct {
	looks [2]uint8
	scrap uint8
	// tally has tallyBits for each side: its robots here, plus tallyLand if this is lasting land that it claims.
	tally uint32
}

const (
	tallyBits   = 16
	tallyLand   = 1 << 12
	tallyRobots = tallyLand - 1
)

// from returns the tally that a neighbour sees. The land counts only if a recycler there would eat it.
func (t *sight) from(scrap uint8) uint32 {
	eaten := uint32((int32(t.scrap) - int32(scrap) - 1) >> 31)
	return t.tally & (eaten | tallyRobots | tallyRobots<<tallyBits)
}

// look fills in the sights of some tiles, and leaves the rest at 0.
func (v *survey) look(tiles grid.Set) {
	s, open := v.state, v.ground.Open(1)
	v.sights = [grid.Cells + 2*padding]sight{}
	for i, word := range &tiles {
		for ; word != 0; word &= word - 1 {
			bit := bits.TrailingZeros64(word) & 63
			has := func(set *grid.Set) int32 { return int32(set[i] >> bit & 1) }
			c := i<<6 + bit
			blue, red, lasting := has(&s.Owned[game.Blue]), has(&s.Owned[game.Red]), has(&v.ground.Lasting)
			blueFirst, redFirst, blank := has(&v.claim[game.Blue]), has(&v.claim[game.Red]), 1-blue-red
			robots, t := min(s.Robots[c], tallyRobots/4), &v.sights[padding+c]
			t.scrap = s.Scrap[c]
			blueTally, redTally := blue*robots+blueFirst&lasting*tallyLand, red*robots+redFirst&lasting*tallyLand
			t.tally = uint32(blueTally) | uint32(redTally)<<tallyBits
			both := lookTied + min(robots, mostRobots) + lookDoomed*(1-lasting)
			const mine, foes, owned, taken = lookMine - lookTied, lookFoes - lookTied, lookOwned - lookTied, lookTaken - lookTied
			t.looks[game.Blue] = uint8((both + blank&blueFirst*mine + blank&redFirst*foes + blue*owned + red*taken) & -has(open))
			t.looks[game.Red] = uint8((both + blank&redFirst*mine + blank&blueFirst*foes + red*owned + blue*taken) & -has(open))
		}
	}
}

func (v *survey) describeLooks(spot *Spot, side game.Side, c grid.Cell) {
	around := (*[2*padding + 1]sight)(v.sights[c:])
	look := func(step int) uint8 { return around[padding+step].looks[side&1] }
	// What is behind a wall is not seen.
	past := func(gap uint8, step int) uint16 { return uint16(look(step) * ((gap + 127) >> 7)) }
	const row = grid.Stride
	right, down, left, up := look(1), look(row), look(-1), look(-row)
	spot[0] = factHere + uint16(look(0))
	spot[1], spot[2] = factBeside+uint16(right), factBeside+uint16(down)
	spot[3], spot[4] = factBeside+uint16(left), factBeside+uint16(up)
	spot[5], spot[6] = factDiagonal+past(right|down, row+1), factDiagonal+past(down|left, row-1)
	spot[7], spot[8] = factDiagonal+past(left|up, -row-1), factDiagonal+past(up|right, 1-row)
	spot[9], spot[10] = factAhead+past(right, 2), factAhead+past(down, 2*row)
	spot[11], spot[12] = factAhead+past(left, -2), factAhead+past(up, -2*row)
}
