package bot

import (
	"math/bits"
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// playout says how the best drafts of a search are played on.
type playout struct {
	budget budget
	// So many candidates are each played on for so many turns, with a search of turnCalls a turn.
	candidates, turns, turnCalls int
	// opinion is how many such games the first search's own opinion counts for.
	opinion int
}

// candidate is one of Blue's drafts, what the first search thought of it, and the sum of what later ones have added.
type candidate struct {
	draft           *draft
	worth, surprise float32
}

// chooseOpening spends the first turn's longer time. One turn ahead the sides have not met, and every sensible
// draft looks much the same; so each of the best is played on until they have.
func (b *Bot) chooseOpening(s *rules.State) *draft {
	usual := &b.chooser.budget
	t := playout{budget: usual.times(firstTurnFactor), candidates: 8, turns: 5, turnCalls: min(usual.calls/16, 500), opinion: 4}
	return b.lookFurther(s, t)
}

// longSearch is the calls from which one turn holds nothing more to find, and a second can be searched well enough.
const longSearch = 20000

func (b *Bot) chooseAtLength(s *rules.State) *draft {
	whole := b.chooser.budget
	return b.lookFurther(s, playout{budget: whole, candidates: 6, turns: 1, turnCalls: min(whole.calls/64, 3000), opinion: 3})
}

// lookFurther searches with part of the budget. It then plays the best drafts on, and drops the worse half again
// and again.
func (b *Bot) lookFurther(s *rules.State, t playout) *draft {
	c, scout := &b.chooser, &chooser{}
	b.equip(scout)
	const first, whole = 3, 10
	c.budget = t.budget.part(first, whole)
	c.deliberate(s)

	worth, replies := c.table.cautiousWorth(game.Blue), c.table.likely(game.Red)
	var candidates []candidate
	for i := range worth[:c.table.count[game.Blue]] {
		candidates = append(candidates, candidate{draft: &c.table.drafts[game.Blue][i], worth: worth[i]})
	}
	games := t.opinion
	keepBest := func(count int) {
		value := func(i int) float32 { return candidates[i].worth + candidates[i].surprise/float32(games) }
		sort.SliceStable(candidates, func(i, j int) bool { return value(i) > value(j) })
		candidates = candidates[:min(count, len(candidates))]
	}
	keepBest(t.candidates)
	scout.judge.calls = c.judge.calls
	for round, rounds := 1, bits.Len(uint(len(candidates)-1)); round <= rounds; round++ {
		share := t
		share.budget = t.budget.part(first*rounds+(whole-first)*round, whole*rounds)
		for scout.playOn(s, candidates, &c.table.drafts[game.Red][c.sample(&replies)], c.dice.Next(), &share) {
			games++
		}
		keepBest((len(candidates) + 1) / 2)
	}
	return candidates[0].draft
}

// playOn plays every candidate against the same reply with the same dice, and adds to its surprise. If the budget
// runs out first it counts none of them, and returns false.
func (c *chooser) playOn(start *rules.State, candidates []candidate, reply *draft, seed uint64, t *playout) bool {
	surprises := make([]float32, len(candidates))
	for i, each := range candidates {
		s := *start
		c.dice = dice.Dice(seed)
		c.judge.sit(&s)
		judged := c.judge.play([2]*draft{each.draft, reply})
		for turn := 0; turn < t.turns && c.judge.next.Ending() == ""; turn++ {
			if t.budget.spent(c.judge.calls + t.turnCalls) {
				return false
			}
			s = c.judge.next
			// Only what each search learns is added, so that which drafts the dice picked adds no noise.
			searched, drafts := c.searchBoth(&s, t.turnCalls)
			surprises[i] += searched - judged
			judged = c.judge.play(drafts)
		}
	}
	for i, surprise := range surprises {
		candidates[i].surprise += surprise
	}
	return !t.budget.spent(c.judge.calls)
}
