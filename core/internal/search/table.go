package search

import "github.com/scrapline/scrapline/core/game"

// table is both sides' drafts. Its payoffs are the outlook after each pair.
type table struct {
	Matrix
	params *Params
	drafts [2][MostDrafts]Draft
}

// add gives a side another draft, unless it has it already.
func (t *table) add(side game.Side, d *Draft, j *judge) {
	slot, signature := t.Count[side], d.Signature()
	for i := range t.drafts[side][:slot] {
		if t.drafts[side][i].Signature() == signature {
			return
		}
	}
	if slot < MostDrafts {
		t.Count[side]++
	} else {
		slot = t.dispensable(side)
	}
	t.drafts[side][slot].copyFrom(d)
	t.Mix[side][slot] = 0
	for other := 0; other < t.Count[side.Other()]; other++ {
		b, r := slot, other
		if side == game.Red {
			b, r = other, slot
		}
		t.Payoff[b][r] = j.outlook(&t.drafts[game.Blue][b], &t.drafts[game.Red][r])
	}
}

// dispensable is the least played of a full table's drafts, but never the favourite, which the mix may leave out.
func (t *table) dispensable(side game.Side) (slot int) {
	shares := t.Mix[side]
	shares[t.favourite(side)]++
	for i, share := range shares {
		if share < shares[slot] {
			slot = i
		}
	}
	return slot
}

// outlook is Blue's when both sides play their mixes.
func (t *table) outlook() float32 {
	outlooks := t.against(game.Blue, &t.Mix[game.Red])
	return t.Mix[game.Blue].Mean(outlooks[:t.Count[game.Blue]])
}

// favourite is the draft that a side would play.
func (t *table) favourite(side game.Side) int {
	outlooks := t.cautiousOutlooks(side)
	return largest(outlooks[:t.Count[side]])
}

// cautiousOutlooks blends each draft's outlook against the foe's likely drafts with that against its best answer.
func (t *table) cautiousOutlooks(side game.Side) [MostDrafts]float32 {
	shares := t.likely(side.Other())
	outlooks := t.against(side, &shares)
	for i := range outlooks[:t.Count[side]] {
		_, worst := t.refutation(side, i)
		outlooks[i] += float32(t.params.Caution * (worst - outlooks[i]))
	}
	return outlooks
}

func (t *table) likely(side game.Side) Shares { return t.Likely(side, t.params.Decay) }
