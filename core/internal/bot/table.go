package bot

import "github.com/scrapline/scrapline/core/game"

// tableSize is the most drafts that a side keeps.
const tableSize = 24

// table is the game in which each side picks one of its drafts, unseen by the other.
type table struct {
	drafts [2][tableSize]draft
	count  [2]int
	// payoff[b][r] is Blue's outcome when it plays draft b and Red plays draft r.
	payoff [tableSize][tableSize]float32
	// mix is how often each side should play each draft, after solve.
	mix [2][tableSize]float32
}

// add gives a side another draft, unless it has it already.
func (t *table) add(side game.Side, d *draft, j *judge) {
	slot, signature := t.count[side], d.signature()
	for i := range t.drafts[side][:slot] {
		if t.drafts[side][i].signature() == signature {
			return
		}
	}
	if slot < tableSize {
		t.count[side]++
	} else {
		slot = t.dispensable(side)
	}
	t.drafts[side][slot].copyFrom(d)
	t.mix[side][slot] = 0
	for other := 0; other < t.count[side.Other()]; other++ {
		b, r := slot, other
		if side == game.Red {
			b, r = other, slot
		}
		t.payoff[b][r] = j.outcome([2]*draft{&t.drafts[game.Blue][b], &t.drafts[game.Red][r]})
	}
}

// dispensable is the least played of a full table's drafts, but never the favourite, which the mix may leave out.
func (t *table) dispensable(side game.Side) (slot int) {
	shares := t.mix[side]
	shares[t.favourite(side)]++
	for i, share := range shares {
		if share < shares[slot] {
			slot = i
		}
	}
	return slot
}

// worth returns each of a side's drafts' expected outcome, for that side, against a mix of the foe's.
func (t *table) worth(side game.Side, foeMix *[tableSize]float32) (worth [tableSize]float32) {
	for other, share := range foeMix[:t.count[side.Other()]] {
		if share == 0 {
			continue
		}
		for own := range worth[:t.count[side]] {
			worth[own] += float32(share * t.outcome(side, own, other))
		}
	}
	return worth
}

// outcome is a side's outcome when it plays one of its drafts and the foe plays one of its own.
func (t *table) outcome(side game.Side, own, foe int) float32 {
	if side == game.Blue {
		return t.payoff[own][foe]
	}
	return -t.payoff[foe][own]
}

// refutation returns the foe's best answer to one of a side's drafts, and the outcome that it leaves the side.
func (t *table) refutation(side game.Side, own int) (foe int, worst float32) {
	worst = t.outcome(side, own, 0)
	for other := 1; other < t.count[side.Other()]; other++ {
		if outcome := t.outcome(side, own, other); outcome < worst {
			foe, worst = other, outcome
		}
	}
	return foe, worst
}

// solve approaches the equilibrium by regret matching (the "plus" variant, with later rounds counting more).
func (t *table) solve(rounds int) {
	var regret, now [2][tableSize]float32
	t.mix = now
	for side := range now {
		normalise(now[side][:t.count[side]])
	}
	for round := 1; round <= rounds; round++ {
		for side := game.Blue; side <= game.Red; side++ {
			count, worth := t.count[side], t.worth(side, &now[side.Other()])
			expected := dot(worth[:count], now[side][:count])
			for i := range worth[:count] {
				regret[side][i] = positive(regret[side][i] + worth[i] - expected)
			}
			now[side] = regret[side]
			normalise(now[side][:count])
			for i, share := range now[side][:count] {
				t.mix[side][i] += float32(float32(round) * share)
			}
		}
	}
	for side := range t.mix {
		normalise(t.mix[side][:t.count[side]])
	}
}

// value is Blue's expected outcome when both sides play their mixes.
func (t *table) value() float32 {
	worth := t.worth(game.Blue, &t.mix[game.Red])
	return dot(worth[:t.count[game.Blue]], t.mix[game.Blue][:])
}

func dot(a, b []float32) (sum float32) {
	for i, x := range a {
		sum += float32(x * b[i])
	}
	return sum
}

// normalise makes shares add up to 1, equally if they are all 0.
func normalise(shares []float32) {
	var total float32
	for _, share := range shares {
		total += share
	}
	for i := range shares {
		if total > 0 {
			shares[i] /= total
		} else {
			shares[i] = 1 / float32(len(shares))
		}
	}
}

func largest(values []float32) (best int) {
	for i, value := range values {
		if value > values[best] {
			best = i
		}
	}
	return best
}
