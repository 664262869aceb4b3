package assign

import (
	"sort"

	"github.com/scrapline/scrapline/core/internal/dice"
)

// partial is an assignment of the jobs so far.
type partial struct {
	legs []leg
	// promise is its score, less a little for each step walked: of two equal plans the brisker has more left.
	promise int
}

// Beam takes the jobs in Greedy's order, and after each keeps the width best partial plans. With width 0 it
// starts narrow and doubles the width while work is left.
func (s *Solver) Beam(p *Problem, work, width int) *Plan {
	s.Greedy(p)
	if width > 0 {
		s.sweep(work, width)
		return s.bestPlan()
	}
	for width = 2; s.busy(work) && s.sweep(work, width); {
		width *= 2
	}
	return s.bestPlan()
}

// sweep is one pass over the jobs. It reports whether a wider beam could find more.
func (s *Solver) sweep(work, width int) (crowded bool) {
	beam := []partial{{}}
	for _, j := range s.jobs() {
		if !s.busy(work) {
			break
		}
		beam = s.extend(beam, j, work)
		sort.SliceStable(beam, func(a, b int) bool { return beam[a].promise > beam[b].promise })
		if len(beam) > width {
			beam, crowded = beam[:width], true
		}
	}
	// Promise is not score, and a pass that was cut short has jobs left.
	const finalists = 4
	for _, finalist := range beam[:min(len(beam), finalists)] {
		s.plan.replay(finalist.legs)
		s.complete(0)
		s.offer()
	}
	return crowded
}

func (s *Solver) jobs() (jobs []job) {
	s.rank(0)
	for _, pass := range passes {
		for _, point := range s.points(pass) {
			jobs = append(jobs, job{point: point, support: pass.support})
		}
	}
	return jobs
}

// extend returns each partial plan as it is and with every way of doing the job, without duplicates.
func (s *Solver) extend(beam []partial, j job, work int) (next []partial) {
	pl, seen := &s.plan, map[uint64]bool{}
	keep := func() {
		signature, steps := pl.signature()
		if !seen[signature] {
			seen[signature] = true
			next = append(next, partial{legs: append([]leg(nil), pl.legs...), promise: pl.Score()*turnCost - steps*WeightUnit})
		}
	}
	for i, parent := range beam {
		if i > 0 && !s.busy(work) {
			break
		}
		pl.replay(parent.legs)
		if keep(); pl.credit(j).Route != none {
			continue
		}
		s.legs = pl.appendSpawnLegs(pl.appendRobotLegs(s.legs[:0], j), j)
		for _, l := range s.legs {
			if !s.busy(work) {
				break
			}
			pl.replay(parent.legs)
			pl.add(l)
			keep()
		}
	}
	return next
}

// signature is the same for plans whose robots start and end alike and which score the same.
func (pl *Plan) signature() (signature uint64, steps int) {
	signature = uint64(pl.Score())
	for i := range pl.Routes {
		r := &pl.Routes[i]
		at, turn := r.end()
		mixer := dice.Dice(r.Start<<48 | int(r.Path[0])<<32 | turn<<16 | int(at))
		signature += mixer.Next()
		steps += len(r.Path) - 1
	}
	return signature, steps
}
