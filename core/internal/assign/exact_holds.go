package assign

// The top of the exact solver's tree, which chooses the guards.

// part is what an agent could do for a hold: it stands for robots of the threat, and bids that share of the price.
type part struct{ credit, robots, threat int }

func (t *tree) holdCredit(hold int) int { return 2*len(t.plan.problem.Front.Points) + hold }

func (t *tree) bestPart(a *agent, prices []int) (best part, top int) {
	for _, each := range a.parts {
		if bid := (prices[each.credit]*each.robots+each.threat-1)/each.threat - a.cost; bid > top {
			best, top = each, bid
		}
	}
	t.plan.work += 2 * len(a.parts)
	return best, top
}

// branchOnHold tries every guard, and none, for the holds from first on, and then the routes.
func (t *tree) branchOnHold(first int, inherited []int, rounds int) {
	holds, next := t.plan.problem.holds, none
	for i := len(holds) - 1; i >= 0; i-- {
		open := i >= first && (t.guarded.canMan(&holds[i]) || t.guarded.canBlock(&holds[i]))
		if t.taken[t.holdCredit(i)] = !open; open {
			next = i
		}
	}
	t.plan.work += 4 * len(holds)
	if next == none {
		t.muster()
		t.branch(node{score: t.guarded.Score()}, inherited, rounds)
		return
	}
	least, enough := t.unwanted(next)
	// Robots that nothing else wants are the best guard, unless their tile is one that a block would eat at once.
	if enough && t.plan.problem.Front.State.Scrap[holds[next].cell] > 1 {
		t.tryGuard(least, inherited, rounds)
		return
	}
	prices, bound := t.tighten(t.guarded.Score(), t.holdAgents(), inherited, rounds)
	promising := func() bool { return t.canBeat(bound) && t.busy() }
	t.guarded.eachGuard(least, func(g guard) bool {
		if t.plan.work++; promising() && t.plan.problem.gain(&g) > 0 {
			t.tryGuard(g, prices, laterRounds)
		}
		return promising()
	})
	if promising() {
		t.branchOnHold(next+1, prices, laterRounds)
	}
}

func (t *tree) tryGuard(g guard, prices []int, rounds int) {
	var before choices
	before.copyOf(&t.guarded.choices)
	ofStack, spawns := t.ofStack, t.spawns
	if t.guarded.post(&g); g.block {
		defer t.occupy(8 * t.keepOpen())()
	}
	t.branchOnHold(g.hold+1, prices, rounds)
	t.ofStack, t.spawns = ofStack, spawns
	t.guarded.replay(&before)
	t.plan.work, t.guarded.work = t.plan.work+t.guarded.work, 0
}

// keepOpen makes new lists of the options that the blocks leave open, and returns how many those are.
func (t *tree) keepOpen() int {
	ofStack := t.ofStack
	t.ofStack, t.spawns = nil, t.open(t.spawns)
	count := len(t.spawns)
	for _, options := range ofStack {
		t.ofStack = append(t.ofStack, t.open(options))
		count += len(options)
	}
	return count
}

// open returns the options whose paths the blocks leave open.
func (t *tree) open(options []*option) []*option {
	open := make([]*option, 0, len(options))
	for _, o := range options {
		passable := true
		for i, c := range o.Path {
			passable = passable && !t.guarded.closed(c, o.Start+i)
		}
		if t.plan.work += 2; passable {
			open = append(open, o)
		}
	}
	return open
}

// wanted returns how many robots of each stack the races and the open holds could use between them.
func (t *tree) wanted() []int {
	wanted := make([]int, len(t.ofStack))
	for stack, options := range t.ofStack {
		wanted[stack] = t.useful(options)
	}
	for i, h := range t.plan.problem.holds {
		for _, stack := range h.stacks {
			if !t.taken[t.holdCredit(i)] {
				wanted[stack] += h.threat
			}
		}
	}
	return wanted
}

// unwanted returns the robots for a hold that have no other use, and whether they are enough to guard it.
func (t *tree) unwanted(hold int) (g guard, enough bool) {
	h, wanted := &t.plan.problem.holds[hold], t.wanted()
	g.hold = hold
	missing := h.threat
	for i, stack := range h.stacks {
		g.from[i] = min(max(t.guarded.Idle[stack]-(wanted[stack]-h.threat), 0), missing)
		missing -= g.from[i]
	}
	return g, missing == 0
}

// holdAgents lists all the robots and matter that the guards so far have left, with their parts in the open holds.
func (t *tree) holdAgents() []agent {
	p, left := t.plan.problem, &t.guarded
	agents := make([]agent, len(p.Stacks))
	for stack, wanted := range t.wanted() {
		if count := min(left.Idle[stack], wanted); count > 0 {
			agents[stack] = agent{options: t.ofStack[stack], count: count}
		}
	}
	now := agent{options: t.paintable(t.spawns, agents), cost: t.spawnCost * fine}
	most := t.useful(t.spawns)
	for i := range p.holds {
		h, credit := &p.holds[i], t.holdCredit(i)
		if t.taken[credit] {
			continue
		}
		if left.canMan(h) {
			for _, stack := range h.stacks {
				agents[stack].parts = append(agents[stack].parts, part{credit, 1, h.threat})
			}
		}
		if left.canBlock(h) {
			now.parts = append(now.parts, part{credit, h.threat, h.threat})
		} else if p.Steps.Spawns {
			now.parts = append(now.parts, part{credit, 1, h.threat})
		}
		most += min(h.threat, left.spare[1])
	}
	for turn, bought := 1, 0; turn < len(left.spare); turn++ {
		if now.count = min(left.spare[turn], most) - bought; now.count > 0 {
			agents, bought = append(agents, now), bought+now.count
		}
		now.options, now.parts = startingFrom(now.options, turn+1), nil
	}
	return agents
}
