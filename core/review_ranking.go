package core

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
)

// Review returns the review so far, which later work leaves as it is. It names no turn until the chart is whole.
func (r *Reviewer) Review() GameReview {
	reviewed := GameReview{Turns: append([]TurnReview{}, r.turns...), Costliest: Costliest{[]int{}, []int{}}}
	if r.Charted() {
		reviewed.GameSummary, reviewed.Turns = r.summary(), r.grouped()
		reviewed.Costliest = Costliest{r.costliest(reviewed.Turns, game.Blue), r.costliest(reviewed.Turns, game.Red)}
	}
	return reviewed
}

// lostAt is the index of the turn that lost the game. That is the last even one, unless it was played well and a
// mistake followed while the chance was still nearer to even than play-outs can tell.
func (r *Reviewer) lostAt() int {
	const nearlyEven = .33
	even := r.lastEven()
	if v := r.turns[even].Verdict(r.loser); v == nil || v.lost() >= inaccuracy {
		return even
	}
	for index := even + 1; index < len(r.turns) && r.turns[index].chance(r.loser) >= nearlyEven; index++ {
		if v := r.turns[index].Verdict(r.loser); v != nil && v.Checked && v.lost() >= mistake {
			return index
		}
	}
	return even
}

// lastEven is the index of the last turn before which the loser still had 45%, or else of the first.
func (r *Reviewer) lastEven() int {
	const hope = .45
	for index, turn := range slices.Backward(r.turns) {
		if turn.chance(r.loser) >= hope {
			return index
		}
	}
	return 0
}

// grouped copies the turns, and makes one mistake of each run on which a side missed the same thing.
func (r *Reviewer) grouped() []TurnReview {
	turns := slices.Clone(r.turns)
	for i := range turns {
		if t := &turns[i]; t.Blue != nil {
			t.Blue, t.Red = new(*t.Blue), new(*t.Red)
		}
	}
	for side := game.Blue; side <= game.Red; side++ {
		for first := 0; first < len(turns); first++ {
			last := first
			for last+1 < len(turns) && r.missesAgain(last, side) {
				last++
			}
			if last > first {
				r.keepOneMark(turns[first:last+1], side)
				first = last
			}
		}
	}
	return turns
}

// missesAgain reports whether what a side gave up on one turn was still there on the next, and was missed as before.
func (r *Reviewer) missesAgain(index int, side game.Side) bool {
	const leastCost = 1
	now, next := r.turns[index].Verdict(side), r.turns[index+1].Verdict(side)
	if now == nil || next == nil {
		return false
	}
	fall := (r.turns[index].Margin - r.turns[index+1].Margin) * float64(1-2*side)
	cameBack := now.Cost >= leastCost && next.Cost >= leastCost && 2*fall <= now.Cost
	if now.lost() >= inaccuracy || next.lost() >= inaccuracy {
		cameBack = min(now.lost(), next.lost()) >= inaccuracy && 2*(now.Before-next.Before) <= now.lost()
	}
	standsStill := r.positions[index+1].Countdown < game.FullCountdown-1
	return cameBack && (standsStill || now.Better == next.Better || slices.ContainsFunc(now.Why, next.namesTileOf))
}

func (v *Verdict) namesTileOf(other Mistake) bool {
	return slices.ContainsFunc(v.Why, func(m Mistake) bool {
		return m.Tile != nil && other.Tile != nil && *m.Tile == *other.Tile
	})
}

func (r *Reviewer) keepOneMark(run []TurnReview, side game.Side) {
	kept := slices.MinFunc(run, r.graver(side)).Turn
	for _, turn := range run {
		if v := turn.Verdict(side); turn.Turn != kept {
			v.Grade, v.Text, v.SameAs = "", "", kept
		}
	}
}

// graver orders a side's turns: that which lost the game, those with a grade, those that lost a chance, and the rest.
func (r *Reviewer) graver(side game.Side) func(a, b TurnReview) int {
	lostOn := r.lostOn(side)
	gravity := func(t TurnReview) float64 {
		const noise = .03
		switch v := t.Verdict(side); {
		case t.Turn == lostOn:
			return 3
		case v.Grade != "":
			// A chance that the foe gave straight back counts half.
			index := slices.IndexFunc(r.turns, func(other TurnReview) bool { return other.Turn == t.Turn })
			return 1 + (v.lost()+min(max(v.Before-r.chanceAfter(index, side), 0), v.lost()))/2
		case v.lost() >= noise:
			return v.lost()
		default:
			return 0
		}
	}
	return func(a, b TurnReview) int {
		return cmp.Or(cmp.Compare(gravity(b), gravity(a)), cmp.Compare(b.Verdict(side).Cost, a.Verdict(side).Cost))
	}
}

// lostOn is 0 unless the side is the loser.
func (r *Reviewer) lostOn(side game.Side) int {
	if side != r.loser {
		return 0
	}
	return r.turns[r.lostAt()].Turn
}

func (r *Reviewer) costliest(turns []TurnReview, side game.Side) []int {
	const most = 3
	lostOn := r.lostOn(side)
	turns = slices.DeleteFunc(slices.Clone(turns), func(t TurnReview) bool {
		v := t.Verdict(side)
		return v == nil || t.Turn != lostOn && (v.SameAs != 0 || v.Cost == 0 && v.lost() == 0)
	})
	slices.SortStableFunc(turns, r.graver(side))
	numbers := make([]int, min(len(turns), most))
	for i := range numbers {
		numbers[i] = turns[i].Turn
	}
	return numbers
}
