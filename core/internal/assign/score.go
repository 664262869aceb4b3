package assign

import "github.com/scrapline/scrapline/core/internal/front"

// Term is one part of the score.
type Term int

// The terms. Land is that behind the points covered in time, and Matter what spawns and blocks cost.
const (
	Secured Term = iota
	Held
	Contested
	Attacked
	Late
	Land
	Matter
	termCount
)

// firstTerm is what the first robot in time for a point earns.
func firstTerm(p *front.Point) Term {
	switch {
	case p.Lead > 0:
		return Secured
	case p.Lead == 0:
		return Contested
	default:
		return Attacked
	}
}

// TermNames is indexed by Term.
var TermNames = [termCount]string{"secured", "held", "contested", "attacked", "late", "land", "matter"}

// Tally holds a number for each term: how often it was earned, or its weight.
type Tally [termCount]int

// WeightUnit is the weight of one whole point of score. Weights are whole numbers so that every platform
// compares scores alike.
const WeightUnit = 100

// DefaultWeights puts securing first: no robot's other errands together are worth one more defence point.
var DefaultWeights = Tally{Secured: 1000, Held: 500, Contested: 300, Attacked: 60, Late: 100, Land: 2, Matter: -4}

// Score weighs a tally.
func (t *Tally) Score(weights *Tally) (score int) {
	for term, count := range t {
		score += count * weights[term]
	}
	return score
}
