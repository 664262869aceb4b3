package assign

// holdSome guards a share of the open holds, in percent. Noise changes the share, the order and the guards.
func (s *Solver) holdSome(share, noise int) {
	holds, first := s.plan.problem.holds, 0
	if noise > 0 && len(holds) > 0 && s.Dice.Chance(60) {
		share, first = s.Dice.Below(101), s.Dice.Below(len(holds))
	}
	for i := 0; i < len(holds) && share > 0; i++ {
		if share == 100 || s.Dice.Chance(share) {
			s.hold((first+i)%len(holds), true, noise)
		}
	}
}

// holdRest guards what it can with all that is left.
func (s *Solver) holdRest() {
	for i := range s.plan.problem.holds {
		s.hold(i, false, 0)
	}
}

// hold guards a tile if that pays: with the robots on it, then its neighbours, then spawns, or a recycler where that
// is cheaper. If sparing, a stack that is threatened itself lends only the robots that it does not need.
func (s *Solver) hold(index int, sparing bool, noise int) {
	pl, p := &s.plan, s.plan.problem
	h := &p.holds[index]
	if pl.work++; pl.held.Has(h.cell) {
		return
	}
	g, first := guard{hold: index, spawned: h.threat}, 0
	// A robot that is passed over is free to race.
	passOver := noise > 0 && s.Dice.Chance(30)
	if passOver {
		first, sparing = s.Dice.Below(len(h.stacks)), s.Dice.Chance(50)
		g.spawned -= s.Dice.Below(1 + min(pl.spawnable(), h.threat))
	}
	needed := g.spawned
	for n := range h.stacks {
		i := (first + n) % len(h.stacks)
		stack, free := &p.Stacks[h.stacks[i]], pl.Idle[h.stacks[i]]
		if sparing && stack.Cell != h.cell && !pl.held.Has(stack.Cell) {
			free = max(free-stack.threat, 0)
		}
		g.from[i] = min(free, g.spawned)
		g.spawned -= g.from[i]
	}
	g.spawned += h.threat - needed
	pl.work += 3 + len(h.stacks)
	canMan := !pl.closed(h.cell, 1) && (g.spawned == 0 || g.spawned <= pl.spawnable())
	if (!canMan || g.spawned > 1 || passOver) && pl.canBlock(h) {
		g = guard{hold: index, block: true}
	} else if !canMan {
		return
	}
	if p.gain(&g) > 0 {
		pl.post(&g)
	}
}

// canMan reports whether enough robots are left, or can be spawned, for a hold.
func (pl *Plan) canMan(h *hold) bool {
	robots := pl.spawnable()
	for _, stack := range h.stacks {
		robots += pl.Idle[stack]
	}
	return robots >= h.threat && !pl.held.Has(h.cell) && !pl.closed(h.cell, 1)
}

// eachGuard calls try with every guard that is possible and takes at least the robots of least, until try returns
// false. It reads the plan only before the first call.
func (pl *Plan) eachGuard(least guard, try func(guard) bool) {
	h := &pl.problem.holds[least.hold]
	// after[i] is the most robots that the stacks from i on and the purse can add.
	var after [len(least.from) + 1]int
	after[len(h.stacks)] = pl.spawnable()
	missing := h.threat
	for i := len(h.stacks) - 1; i >= 0; i-- {
		after[i] = after[i+1] + pl.Idle[h.stacks[i]] - least.from[i]
		missing -= least.from[i]
	}
	canMan := pl.canMan(h)
	if pl.canBlock(h) && !try(guard{hold: least.hold, block: true}) || !canMan {
		return
	}
	var split func(g guard, i, missing int) bool
	split = func(g guard, i, missing int) bool {
		if i == len(h.stacks) {
			g.spawned = missing
			return try(g)
		}
		for count := min(missing, after[i]-after[i+1]); count >= max(missing-after[i+1], 0); count-- {
			if g.from[i] = least.from[i] + count; !split(g, i+1, missing-count) {
				return false
			}
		}
		return true
	}
	split(least, 0, missing)
}
