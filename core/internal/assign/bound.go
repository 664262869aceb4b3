package assign

// The exact solver's bound. Put a price on every credit, and let each robot still to be placed take the route
// with the highest bid (the prices that it claims, less its cost) as if it were alone. Those bids, plus what each
// credit is worth above its price, are at least what any real choice can add, whatever the prices are. Lowering
// the price of credits that several robots want, and raising that of the unwanted, makes the bound tight.

// fine is how many units of price make one unit of weight.
const fine = 64

// The rounds of changing prices: many at first, and few where they come from the node above.
const rootRounds, laterRounds = 300, 16

// agent is count like robots still to be placed, or spawns still to be paid for.
type agent struct {
	options     []*option
	parts       []part
	cost, count int
}

func (t *tree) canBeat(bound int) bool { return bound >= (t.solver.bestScore+1)*fine }

func (t *tree) firstPrices() []int {
	prices := make([]int, len(t.value))
	for credit, value := range t.value {
		prices[credit] = value * fine / 2
	}
	return prices
}

// agents lists who is still to be placed at a node.
func (t *tree) agents(n node) (agents []agent) {
	for robot := n.robot; robot < len(t.robots); robot++ {
		switch stack := t.robots[robot]; {
		case robot == n.robot:
			agents = append(agents, agent{options: t.ofStack[stack][n.first:], count: 1})
		case stack == t.robots[robot-1]:
			agents[len(agents)-1].count++
		default:
			agents = append(agents, agent{options: t.ofStack[stack], count: 1})
		}
	}
	if n.slot == len(t.slots) {
		return agents
	}
	spawns := t.spawns
	if n.robot == len(t.robots) {
		spawns = spawns[n.first:]
	}
	possible := t.paintable(startingFrom(spawns, t.slots[n.slot]), agents)
	for slot := n.slot; slot < len(t.slots); slot++ {
		if possible = startingFrom(possible, t.slots[slot]); len(possible) == 0 {
			break
		}
		if slot == n.slot || t.slots[slot] != t.slots[slot-1] {
			agents = append(agents, agent{options: possible, cost: t.spawnCost * fine})
		}
		agents[len(agents)-1].count++
	}
	return agents
}

func startingFrom(spawns []*option, turn int) []*option {
	for len(spawns) > 0 && spawns[0].Start < turn {
		spawns = spawns[1:]
	}
	return spawns
}

// paintable leaves out the spawns on tiles that no chosen route, robot or earlier spawn can paint in time.
func (t *tree) paintable(spawns []*option, robots []agent) (possible []*option) {
	painted := t.painted()
	for _, a := range robots {
		for _, o := range a.options {
			paint(painted, o)
		}
		t.plan.work += 2 * len(a.options)
	}
	merged := 0
	for _, o := range spawns {
		for ; merged < o.Start-1; merged++ {
			painted[merged+1].Join(&painted[merged])
		}
		if painted[o.Start-1].Has(o.Path[0]) {
			possible = append(possible, o)
			paint(painted, o)
		}
	}
	t.plan.work += 2 * len(spawns)
	return possible
}

// dearer returns the free credit of a claim with the higher price, or none.
func (t *tree) dearer(cl claim, prices []int) int {
	switch {
	case !t.taken[cl.credit] && (t.taken[cl.fallback] || prices[cl.credit] >= prices[cl.fallback]):
		return cl.credit
	case !t.taken[cl.fallback]:
		return cl.fallback
	default:
		return none
	}
}

func (t *tree) bid(o *option, prices []int) (sum int) {
	for _, cl := range o.claims {
		if credit := t.dearer(cl, prices); credit != none {
			sum += prices[credit]
		}
	}
	return sum
}

// bestOption returns the highest bid, or nil and 0 if staying out is better.
func (t *tree) bestOption(options []*option, cost int, prices []int) (best *option, top int) {
	for _, o := range options {
		if bid := t.bid(o, prices) - cost; bid > top {
			best, top = o, bid
		}
	}
	t.plan.work += len(options)
	return best, top
}

// boundAt returns the bound at some prices, and leaves in demand how many more robots want each credit than can
// have it.
func (t *tree) boundAt(score int, agents []agent, prices, demand []int) int {
	bound := score * fine
	for credit := range demand {
		demand[credit] = 0
	}
	for i := range agents {
		a := &agents[i]
		best, top := t.bestOption(a.options, a.cost, prices)
		if part, bid := t.bestPart(a, prices); bid > top {
			best, top = nil, bid
			demand[part.credit] += a.count * part.robots
		}
		if bound += a.count * top; best == nil {
			continue
		}
		for _, cl := range best.claims {
			if credit := t.dearer(cl, prices); credit != none {
				demand[credit] += a.count
			}
		}
	}
	// So far a hold's demand is in robots. A few guards too many say as much as thousands.
	const mostGuards = 4
	for i := range t.plan.problem.holds {
		credit, threat := t.holdCredit(i), t.plan.problem.holds[i].threat
		demand[credit] = min(demand[credit]/threat, mostGuards)
	}
	for credit, price := range prices {
		if surplus := t.value[credit]*fine - price; !t.taken[credit] && surplus > 0 {
			bound += surplus
			demand[credit]--
		}
	}
	t.plan.work += len(prices) / 8
	return bound
}

// tighten moves the prices by subgradient steps, and returns those that gave the lowest bound.
func (t *tree) tighten(score int, agents []agent, inherited []int, rounds int) (best []int, lowest int) {
	prices, demand := append([]int(nil), inherited...), make([]int, len(inherited))
	damping, stalled := 1, 0
	for round := 0; round < rounds && (round == 0 || t.busy()); round++ {
		bound := t.boundAt(score, agents, prices, demand)
		if round == 0 || bound < lowest {
			best, lowest, stalled = append(best[:0], prices...), bound, 0
		} else if stalled++; stalled > rounds/16+2 {
			damping, stalled = damping*2, 0
		}
		spread := 0
		for credit, d := range demand {
			if d < 0 && prices[credit] == t.value[credit]*fine || d > 0 && prices[credit] == 0 {
				demand[credit] = 0
			}
			spread += demand[credit] * demand[credit]
		}
		if spread == 0 || !t.canBeat(lowest) {
			break
		}
		step := (bound-t.solver.bestScore*fine)/(spread*damping) + 1
		for credit, d := range demand {
			prices[credit] = min(max(prices[credit]-step*d, 0), t.value[credit]*fine)
		}
	}
	return best, lowest
}
