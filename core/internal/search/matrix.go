package search

import "github.com/scrapline/scrapline/core/game"

const (
	// MostDrafts is how many drafts a side keeps.
	MostDrafts = 24
	// ThoroughRounds solve a Matrix as well as its payoffs deserve.
	ThoroughRounds = 200
)

// Shares says how often a side plays each of its drafts.
type Shares [MostDrafts]float32

// Matrix is the game in which each side picks one of its drafts, unseen by the other.
type Matrix struct {
	Count [2]int
	// Payoff[b][r] is what Blue gets, and Red loses, when they play drafts b and r.
	Payoff [MostDrafts][MostDrafts]float32
	// Mix is how each side should play, after Solve.
	Mix [2]Shares
}

// Solve approaches the equilibrium by regret matching (the "plus" variant, with later rounds counting more).
func (m *Matrix) Solve(rounds int) {
	var regret, now [2]Shares
	m.Mix = [2]Shares{}
	for side := range now {
		normalise(now[side][:m.Count[side]])
	}
	for round := 1; round <= rounds; round++ {
		for side := game.Blue; side <= game.Red; side++ {
			count, payoffs := m.Count[side], m.against(side, &now[side.Other()])
			expected := now[side].Mean(payoffs[:count])
			for i := range payoffs[:count] {
				regret[side][i] = max(regret[side][i]+payoffs[i]-expected, 0)
			}
			now[side] = regret[side]
			normalise(now[side][:count])
			for i, share := range now[side][:count] {
				m.Mix[side][i] += float32(float32(round) * share)
			}
		}
	}
	for side := range m.Mix {
		normalise(m.Mix[side][:m.Count[side]])
	}
}

// payoffFor is what a side gets when it plays one of its drafts and the foe plays one of its own.
func (m *Matrix) payoffFor(side game.Side, own, foe int) float32 {
	if side == game.Blue {
		return m.Payoff[own][foe]
	}
	return -m.Payoff[foe][own]
}

// against returns what each of a side's drafts gets against a mix of the foe's.
func (m *Matrix) against(side game.Side, foeMix *Shares) (payoffs [MostDrafts]float32) {
	for foe, share := range foeMix[:m.Count[side.Other()]] {
		if share == 0 {
			continue
		}
		for own := range payoffs[:m.Count[side]] {
			payoffs[own] += float32(share * m.payoffFor(side, own, foe))
		}
	}
	return payoffs
}

// refutation returns the foe's best answer to one of a side's drafts, and the payoff that it leaves the side.
func (m *Matrix) refutation(side game.Side, own int) (answer int, worst float32) {
	worst = m.payoffFor(side, own, 0)
	for foe := 1; foe < m.Count[side.Other()]; foe++ {
		if payoff := m.payoffFor(side, own, foe); payoff < worst {
			answer, worst = foe, payoff
		}
	}
	return answer, worst
}

// Likely is how often a side is taken to play each draft: decay times as often as the next safer. Real players avoid
// gambles, so this foretells them better than the mix does.
func (m *Matrix) Likely(side game.Side, decay float32) (shares Shares) {
	var store [MostDrafts]float32
	worst := store[:m.Count[side]]
	for i := range worst {
		_, worst[i] = m.refutation(side, i)
	}
	for i := range worst {
		shares[i] = 1
		for _, other := range worst {
			if other > worst[i] {
				shares[i] *= decay
			}
		}
	}
	normalise(shares[:len(worst)])
	return shares
}

// Mean weighs a number for each draft by its share.
func (s *Shares) Mean(numbers []float32) (mean float32) {
	for i, number := range numbers {
		mean += float32(number * s[i])
	}
	return mean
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

func largest(numbers []float32) (best int) {
	for i, number := range numbers {
		if number > numbers[best] {
			best = i
		}
	}
	return best
}
