package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

func (v *survey) measureBorder(side game.Side, f *[FeatureCount]int32) {
	s, open := v.state, v.ground.Open(1)
	edge := v.beyond.Around(v.claim[side].Or(s.Owned[side]).And(v.reached[side.Other()]))
	v.edge[side] = edge
	f[border] = int32(edge.Count())
	f[borderLasting] = countBoth(&edge, &v.ground.Lasting)
	f[borderBlank] = f[border] - countBoth(&edge, &s.Owned[side])
	f[borderBySpawns] = f[border] - countBoth(&edge, &v.walked[side])
	guarded := v.army[side]
	guarded.Grow(&guarded, open)
	f[borderUnguarded] = f[border] - countBoth(&edge, &guarded)
	guarded.Grow(&guarded, open)
	guarded.Grow(&guarded, open)
	f[borderDeserted] = f[border] - countBoth(&edge, &guarded)

	theirs := s.Owned[side.Other()].And(*open)
	var eaten grid.Set
	edge = edge.And(*open)
	for c := edge.Pop(); c >= 0; c = edge.Pop() {
		v.rows[side].border |= 1 << uint(c.Y())
		v.eat(&eaten, c)
		if !s.Owned[side].Has(c) {
			continue
		}
		facing := int32(0)
		for _, n := range &grid.Neighbours[c] {
			if theirs.Has(n) {
				facing++
			}
		}
		f[forks] += min(facing/2, 1)
		if s.Robots[c] == 0 {
			f[borderBare] += min(facing, 1)
		}
	}
	eaten = eaten.And(v.ground.Lasting)
	f[sealDamage] = countBoth(&eaten, &v.beyond)
	f[sealCost] = int32(eaten.Count()) - f[sealDamage]
}

// eat adds the tiles that a recycler on c would turn to grass.
func (v *survey) eat(eaten *grid.Set, c grid.Cell) {
	scrap := &v.state.Scrap
	eaten.Add(c)
	for _, n := range &grid.Neighbours[c] {
		// The sign bit stands in for a comparison, whose branch would be mispredicted.
		eaten[n>>6] |= (uint64(scrap[n]) - uint64(scrap[c]) - 1) >> 63 << (uint(n) & 63)
	}
}
