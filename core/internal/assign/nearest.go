package assign

import (
	"math"

	"github.com/scrapline/scrapline/core/internal/grid"
)

// Nearest gives each point the nearest free robot and nothing more, whatever steps the problem allows. It serves the
// points of first, and then the others as Greedy would; queue is all of them in that order. It stops after most.
func (s *Solver) Nearest(p *Problem, first []grid.Cell, most int) (plan *Plan, queue []grid.Cell) {
	pl, allowed := &s.plan, p.Steps
	p.Steps, pl.work, s.bestScore = Steps{}, 0, math.MinInt
	pl.Reset(p)
	s.rank(0)
	var queued grid.Set
	serve := func(c grid.Cell) {
		j := job{point: p.Front.PointAt(c)}
		if p.NoTarget(c) != "" || queued.Has(c) || pl.credit(j).Route != none {
			return
		}
		if queued.Add(c); len(queue) < most {
			s.serve(j, false, 0)
		}
		queue = append(queue, c)
	}
	for _, c := range first {
		serve(c)
	}
	for _, kind := range []Term{Secured, Contested, Attacked} {
		for _, point := range s.ofKind[kind] {
			serve(p.Front.Points[point].Cell)
		}
		if kind == Secured && len(queue) <= most {
			s.holdSome(100, 0)
		}
	}
	if pl.direct, pl.bare = true, len(queue) > most; !pl.bare {
		s.holdRest()
	}
	p.Steps = allowed
	s.offer()
	return pl, queue
}

// Pinned returns the plan that has the problem's pinned missions and nothing else.
func (s *Solver) Pinned(p *Problem) *Plan {
	s.plan.Reset(p)
	s.plan.bare = true
	return &s.plan
}
