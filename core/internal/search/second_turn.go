package search

import (
	"math/bits"
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// candidate is one of Blue's drafts, with its outlook by the first search and the sum of what later ones have added.
type candidate struct {
	draft             *Draft
	outlook, surprise float32
}

// chooseByTwoTurns searches with part of the budget. It then searches the turn after each of the best drafts, and
// drops the worse half again and again.
func (c *Chooser) chooseByTwoTurns(s *rules.State) *Draft {
	const tenths = 10
	p, all := &c.params.SecondTurn, c.budget
	c.budget = all.ofCalls(p.FirstTenths, tenths)
	c.deliberate(s, game.Red)

	outlooks, replies := c.table.cautiousOutlooks(game.Blue), c.table.likely(game.Red)
	var candidates []candidate
	for i, outlook := range outlooks[:c.table.Count[game.Blue]] {
		candidates = append(candidates, candidate{draft: &c.table.drafts[game.Blue][i], outlook: outlook})
	}
	trials := p.Opinion
	keepBest := func(count int) {
		outlook := func(i int) float32 { return candidates[i].outlook + p.Trust*candidates[i].surprise/float32(trials) }
		sort.SliceStable(candidates, func(i, j int) bool { return outlook(i) > outlook(j) })
		candidates = candidates[:min(count, len(candidates))]
	}
	keepBest(p.Candidates)

	if c.scout == nil {
		c.scout = NewChooser(c.params)
	}
	scout := c.scout
	scout.judge.calls = c.judge.calls
	callsEach := min(all.calls/p.Searches, p.MostCalls)
	rounds := bits.Len(uint(len(candidates) - 1))
	for round := 1; round <= rounds; round++ {
		limit := all.part(p.FirstTenths*rounds+(tenths-p.FirstTenths)*round, tenths*rounds)
		for {
			reply := &c.table.drafts[game.Red][c.sample(&replies)]
			if !scout.try(s, candidates, reply, c.dice.Next(), callsEach, &limit) {
				break
			}
			trials++
		}
		keepBest((len(candidates) + 1) / 2)
	}
	return candidates[0].draft
}

// try plays every candidate against the same reply, searches the next turn with the same dice, and adds what that
// learns to the candidate's surprise. If the budget runs out first it counts none of them, and returns false.
func (c *Chooser) try(s *rules.State, all []candidate, reply *Draft, seed uint64, callsEach int, limit *budget) bool {
	surprises := make([]float32, len(all))
	for i, each := range all {
		c.dice = dice.Dice(seed)
		c.judge.reset(s)
		judged := c.judge.play(each.draft, reply)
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
		all[i].surprise += surprise
	}
	return !limit.spent(c.judge.calls)
}
