package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// survey measures features. It holds the sets that one group of them passes to the next.
type survey struct {
	state  *rules.State
	ground *ground
	// within[t][side] is the side's distance field, up to the last turn that a feature asks about.
	// marched is the same for its robots alone.
	within, marched            [raceTurns + 1][2]grid.Set
	army, reached, claim, edge [2]grid.Set
	// clear[side][n] is its claim where it leads by more than n + 1 turns, and walked where its robots alone lead.
	clear  [2][2]grid.Set
	walked [2]grid.Set
	// beyond is the ground past the border of the side being measured.
	beyond, stake grid.Set
	rows          [2]rowCount
	spare         [grid.Cells]int32
	// For the spots: each tile's sight, each side's distances, and its land.
	sights             [grid.Cells + 2*padding]sight
	byRobots, bySpawns [2]distances
	regions            [2]*regions
	knownRegions       regionCache
	spots              [2][]Spot
}

func (v *survey) measure(s *rules.State, g *ground, f *Features) {
	v.state, v.ground = s, g
	v.army = [2]grid.Set{s.Army(game.Blue), s.Army(game.Red)}
	gap := v.spread()
	v.stake = v.reached[game.Blue].And(v.reached[game.Red]).And(g.Lasting)
	*f = Features{Stake: int32(v.stake.Count()), Gap: gap}
	if f.Stake == 0 {
		for side := range f.Side {
			f.Side[side][landClaimed] = countBoth(&v.claim[side], &g.Lasting)
		}
		return
	}
	f.Tied = f.Stake - countBoth(&v.stake, &v.claim[game.Blue]) - countBoth(&v.stake, &v.claim[game.Red])
	v.measureRace(f)
	v.measureTies(f)
	v.rows = [2]rowCount{}
	for side := game.Blue; side <= game.Red; side++ {
		own := &f.Side[side]
		v.beyond = v.reached[side.Other()]
		v.beyond.Drop(&v.claim[side])
		v.beyond.Drop(&s.Owned[side])
		v.measureLand(side, own)
		v.measureBorder(side, own)
		v.measureArmy(side, own)
		matter, harvest := int32(s.Matter[side]), &g.harvest[side]
		own[funds], own[fundsNext] = matter/game.Cost, (matter+game.Income+harvest.next)/game.Cost
		own[wealth], own[harvestSoon] = matter+harvest.total, harvest.soon
		v.measureThreats(side, own)
	}
	for side := game.Blue; side <= game.Red; side++ {
		v.rows[side].measure(&v.rows[side.Other()], &f.Side[side])
	}
	v.listSpots(f)
}

func countBoth(a, b *grid.Set) int32 { return int32(a.CountIn(b)) }

func (v *survey) measureTies(f *Features) {
	s := v.state
	free := v.ground.Open(1).Minus(s.Owned[game.Blue]).Minus(s.Owned[game.Red])
	ties := v.army[game.Red].Around(v.army[game.Blue].Around(free))
	for c := ties.Pop(); c >= 0; c = ties.Pop() {
		if lead := s.RobotsBeside(c, game.Blue) - s.RobotsBeside(c, game.Red); lead > 0 {
			f.Side[game.Blue][tiesWon]++
		} else if lead < 0 {
			f.Side[game.Red][tiesWon]++
		}
	}
}

func (v *survey) measureLand(side game.Side, f *[FeatureCount]int32) {
	foe := side.Other()
	claim := v.claim[side].And(v.ground.Lasting)
	owned := v.state.Owned[side].And(v.ground.Lasting)
	f[landClaimed] = int32(claim.Count())
	f[landSafe] = f[landClaimed] - countBoth(&claim, &v.reached[foe])
	f[landOwned] = countBoth(&owned, &v.reached[foe])
	f[landOwnedInTie] = int32(owned.Count()) - countBoth(&owned, &claim)
	f[landDoomed] = countBoth(&v.claim[side], &v.reached[foe]) - (f[landClaimed] - f[landSafe])
	f[landNear] = countBoth(&claim, &v.within[2][foe])
	f[landMidway] = countBoth(&claim, &v.within[4][foe])
	f[landFar] = countBoth(&claim, &v.within[7][foe])
	blank := claim.Minus(owned)
	f[landBlankNear] = countBoth(&blank, &v.within[4][foe])
	contested := f[landClaimed] - f[landSafe]
	f[landSlim] = contested - countBoth(&v.stake, &v.clear[side][0])
	f[landSlender] = contested - countBoth(&v.stake, &v.clear[side][1])
	f[landBySpawns] = contested - countBoth(&v.stake, &v.walked[side])
	f[farmsOwned], f[farmsClaimed] = countBoth(&owned, &v.ground.farms), countBoth(&claim, &v.ground.farms)
}
