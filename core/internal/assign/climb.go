package assign

import "math/bits"

// Climb drops some routes and holds, rebuilds with noise, and keeps the result if it is no worse.
func (s *Solver) Climb(p *Problem, work int) *Plan { return s.Anneal(p, work, 0) }

// Anneal is Climb, but it also keeps a plan that is worse by d with chance 2^(-d / heat). The heat starts at
// temperature, in units of weight, and falls to 0 as the work runs out.
func (s *Solver) Anneal(p *Problem, work, temperature int) *Plan {
	pl := s.Greedy(p)
	var current choices
	current.copyOf(&pl.choices)
	score := pl.Score()
	for ; s.busy(work); s.offer() {
		s.keepSome(&current)
		s.complete(s.noise())
		if heat := temperature * max(work-pl.work, 0) / work; pl.Score() >= score-s.tolerance(heat) {
			current.copyOf(&pl.choices)
			score = pl.Score()
		}
	}
	return s.bestPlan()
}

// tolerance draws heat × -log2(u) for a uniform u, in whole numbers so that every platform draws alike.
func (s *Solver) tolerance(heat int) int {
	return heat*bits.LeadingZeros64(s.Dice.Next()) + s.Dice.Below(heat)
}

// keepSome rebuilds the plan from choices, less a few guards, and the tails of a few routes with the spawns that
// stood on them.
func (s *Solver) keepSome(c *choices) {
	pl := &s.plan
	pl.Reset(pl.problem)
	cuts, all := 1+s.Dice.Below(4), len(c.guards)+len(c.legs)
	for i := range c.guards {
		if s.Dice.Below(all) >= cuts {
			pl.post(&c.guards[i])
		}
	}
	// renamed[i] is the index that route i has now, or none once it has been cut.
	var store [32]int
	renamed := store[:0]
	for pinned := range pl.Routes {
		renamed = append(renamed, pinned)
	}
	for _, l := range c.legs {
		old := l.route
		if old == none {
			old, renamed = len(renamed), append(renamed, len(pl.Routes))
		} else {
			l.route = renamed[old]
		}
		isSpawn := l.route == none && l.start > 0
		if renamed[old] == none || s.Dice.Below(all) < cuts || isSpawn && !pl.canSpawn(l.site, l.start) {
			renamed[old] = none
			continue
		}
		pl.add(l)
	}
}
