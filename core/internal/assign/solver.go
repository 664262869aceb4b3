package assign

import "github.com/scrapline/scrapline/core/internal/dice"

// Solver finds plans for a Problem. Every search starts from Greedy's plan, so none returns a worse one. The
// Plan that a method returns is the Solver's own, and lasts until the next call.
type Solver struct {
	Dice dice.Dice
	// Noise is the most, in turns, by which a search shakes the order of points and the choice of robots.
	// With 0 it varies from round to round.
	Noise int
	// OnImprove, if set, sees every plan that beats all before it.
	OnImprove func(*Plan)

	plan      Plan
	best      choices
	bestScore int
	legs      []leg
	order     []int
	// ofKind divides the order by what a point's first robot earns.
	ofKind [Attacked + 1][]int
}

// offer keeps the plan if it is the best so far.
func (s *Solver) offer() {
	if score := s.plan.Score(); score > s.bestScore {
		s.bestScore = score
		s.best.copyOf(&s.plan.choices)
		if s.OnImprove != nil {
			s.OnImprove(&s.plan)
		}
	}
}

// busy reports whether a search should go on. Where Greedy could do nothing, noise cannot either.
func (s *Solver) busy(work int) bool { return s.plan.work < work && s.plan.hasChoices }

func (s *Solver) bestPlan() *Plan {
	s.plan.replay(&s.best)
	return &s.plan
}

func (s *Solver) noise() int {
	if s.Noise > 0 {
		return s.Noise * turnCost
	}
	return turnCost << s.Dice.Below(4)
}
