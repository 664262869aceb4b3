package bot

import (
	"math/bits"
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// longSearch is the calls from which one turn holds nothing more to find, and a second can be searched well enough.
const longSearch = 20000

// candidate is one of Blue's drafts, what the first search thought of it, and the sum of what later ones have added.
type candidate struct {
	draft           *draft
	worth, surprise float32
}

// chooseByTwoTurns searches with part of the budget. It then searches the turn after each of the best drafts, and
// drops the worse half again and again.
func (b *Bot) chooseByTwoTurns(s *rules.State) *draft {
	c, scout := &b.chooser, &chooser{}
	b.equip(scout)
	const first, whole = 3, 10
	all := c.budget
	c.budget = all.part(first, whole)
	c.deliberate(s)

	worth, replies := c.table.cautiousWorth(game.Blue), c.table.likely(game.Red)
	var candidates []candidate
	for i := range worth[:c.table.count[game.Blue]] {
		candidates = append(candidates, candidate{draft: &c.table.drafts[game.Blue][i], worth: worth[i]})
	}
	// The first search's opinion counts for so many trials. A short search has errors of its own, which no number of
	// trials averages out, so it is trusted only in part.
	const opinion, trust, mostCandidates = 2, .6, 4
	trials := opinion
	keepBest := func(count int) {
		value := func(i int) float32 { return candidates[i].worth + trust*candidates[i].surprise/float32(trials) }
		sort.SliceStable(candidates, func(i, j int) bool { return value(i) > value(j) })
		candidates = candidates[:min(count, len(candidates))]
	}
	keepBest(mostCandidates)
	scout.judge.calls = c.judge.calls
	callsEach := min(all.calls/48, 1500)
	for round, rounds := 1, bits.Len(uint(len(candidates)-1)); round <= rounds; round++ {
		share := all.part(first*rounds+(whole-first)*round, whole*rounds)
		for scout.try(s, candidates, &c.table.drafts[game.Red][c.sample(&replies)], c.dice.Next(), callsEach, &share) {
			trials++
		}
		keepBest((len(candidates) + 1) / 2)
	}
	return candidates[0].draft
}

// try plays every candidate against the same reply, searches the next turn with the same dice, and adds what that
// learns to the candidate's surprise. If the budget runs out first it counts none of them, and returns false.
func (c *chooser) try(s *rules.State, candidates []candidate, reply *draft, seed uint64, callsEach int, limit *budget) bool {
	surprises := make([]float32, len(candidates))
	for i, each := range candidates {
		c.dice = dice.Dice(seed)
		c.judge.sit(s)
		judged := c.judge.play([2]*draft{each.draft, reply})
		if c.judge.next.Ending() != "" {
			continue
		}
		if limit.spent(c.judge.calls + callsEach) {
			return false
		}
		next := c.judge.next
		searched, _ := c.searchBoth(&next, callsEach)
		surprises[i] = searched - judged
	}
	for i, surprise := range surprises {
		candidates[i].surprise += surprise
	}
	return !limit.spent(c.judge.calls)
}
