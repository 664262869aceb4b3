package assign

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// ProofWork is enough for Exact to finish on most openings up to 13 wide.
const ProofWork = 50000000

// ProofMemory is the most bytes that Exact keeps.
const ProofMemory = 64 << 20

// Exact searches every assignment by branch and bound: first a guard or none for each hold, then one route or none for
// each robot, then spawns in order of their turn. If it finishes, its plan is proved the best.
func (s *Solver) Exact(p *Problem, work int) (*Plan, Limit) {
	// A good plan to beat lets the bound prune from the start.
	const warmUpShare, mostWarmUp = 10, 500000
	s.Climb(p, min(work/warmUpShare, mostWarmUp))
	limit := s.prove(work)
	return s.bestPlan(), limit
}

// prove offers every plan that beats the best so far.
func (s *Solver) prove(work int) Limit {
	t := tree{solver: s, catalogue: catalogue{plan: &s.plan, limit: work, room: ProofMemory}}
	if t.fill() {
		t.prepare()
		t.branchOnHold(0, t.firstPrices(), rootRounds)
	}
	switch {
	case t.room < 0:
		return OutOfMemory
	case !t.busy():
		return OutOfWork
	}
	return Proved
}

type tree struct {
	catalogue
	solver *Solver
	// guarded is the plan of the guards chosen so far, and chosen the routes.
	guarded Plan
	chosen  []*option
	// robots has a stack's index once for each of its robots that the guards left and that could be of use.
	robots []int
	// slots[k] is the first turn on which a (k+1)th spawn can be paid for.
	slots []int
	// value is each credit's worth, and taken whether it has been earned or given up.
	value     []int
	taken     []bool
	spawnCost int
}

// node is a place in the tree. Routes of one stack, and spawns, are chosen in the catalogue's order from first,
// so that no set of them is tried twice.
type node struct{ robot, slot, first, score int }

func (t *tree) prepare() {
	p := t.plan.problem
	t.guarded.Reset(p)
	credits := t.holdCredit(len(p.holds))
	t.value, t.taken = make([]int, credits), make([]bool, credits)
	for _, point := range p.targets {
		t.value[2*point], t.value[2*point+1] = p.worth(job{point: point}), p.worth(job{point: point, support: true})
	}
	for i := range p.holds {
		t.value[t.holdCredit(i)] = p.Weights[Held]
	}
	for point, cover := range t.guarded.Covers {
		t.taken[2*point], t.taken[2*point+1] = cover.First.Route != none, cover.Support.Route != none
	}
	if t.guarded.blocks > 0 {
		t.keepOpen()
	}
	t.spawnCost = -p.Weights[Matter] * game.Cost
}

// useful is the most routes, among options, that can all earn something.
func (t *tree) useful(options []*option) int {
	if len(options) == 0 {
		return 0
	}
	return 2 * len(t.plan.problem.targets)
}

// muster lists the robots and spawns that the guards have left.
func (t *tree) muster() {
	t.robots, t.slots = t.robots[:0], t.slots[:0]
	for i, idle := range t.guarded.Idle {
		for n := min(idle, t.useful(t.ofStack[i])); n > 0; n-- {
			t.robots = append(t.robots, i)
		}
	}
	for turn := 1; turn < len(t.guarded.spare); turn++ {
		for len(t.slots) < min(t.guarded.spare[turn], t.useful(t.spawns)) {
			t.slots = append(t.slots, turn)
		}
	}
	t.plan.work += len(t.robots) + len(t.slots)
}

func (t *tree) branch(n node, inherited []int, rounds int) {
	if n.score > t.solver.bestScore {
		t.offerChosen()
	}
	agents := t.agents(n)
	if len(agents) == 0 || !t.busy() {
		return
	}
	prices, bound := t.tighten(n.score, agents, inherited, rounds)
	if !t.canBeat(bound) {
		return
	}
	next := agents[0]
	_, top := t.bestOption(next.options, next.cost, prices)
	children := t.children(n, next.cost, prices)
	defer t.occupy(24*cap(children) + 8*len(prices))()
	for _, child := range children {
		// The bound assumed this robot's best bid, so it falls by as much as this bid is lower.
		if !t.canBeat(bound-top+child.bid) || !t.busy() {
			return
		}
		t.descend(n, child, prices)
	}
}

type child struct {
	option     *option
	index, bid int
}

// children lists the next robot's choices, the highest bid first. A nil option sends it nowhere.
func (t *tree) children(n node, cost int, prices []int) []child {
	var children []child
	options := t.spawns
	if n.robot < len(t.robots) {
		options = t.ofStack[t.robots[n.robot]]
		children = append(children, child{index: len(options)})
	}
	painted := t.painted()
	for i := n.first; i < len(options); i++ {
		if o := options[i]; o.Start == 0 || o.Start >= t.slots[n.slot] && painted[o.Start-1].Has(o.Path[0]) {
			children = append(children, child{option: o, index: i, bid: t.bid(o, prices) - cost})
		}
	}
	sort.SliceStable(children, func(a, b int) bool { return children[a].bid > children[b].bid })
	t.plan.work += 4 * len(options)
	return children
}

func (t *tree) descend(n node, c child, prices []int) {
	n.first = c.index
	if n.robot == len(t.robots) {
		n.slot, n.score = n.slot+1, n.score-t.spawnCost
	} else if n.robot++; n.robot == len(t.robots) || t.robots[n.robot] != t.robots[n.robot-1] {
		n.first = 0
	}
	if c.option == nil {
		t.branch(n, prices, laterRounds)
		return
	}
	var earned []int
	for _, cl := range c.option.claims {
		credit := cl.credit
		if t.taken[credit] {
			credit = cl.fallback
		}
		if !t.taken[credit] {
			t.taken[credit], n.score, earned = true, n.score+t.value[credit], append(earned, credit)
		}
	}
	t.chosen = append(t.chosen, c.option)
	t.branch(n, prices, laterRounds)
	t.chosen = t.chosen[:len(t.chosen)-1]
	for _, credit := range earned {
		t.taken[credit] = false
	}
}

// painted returns, for each turn, the tiles that are mine by then under the chosen routes.
func (t *tree) painted() []grid.Set {
	painted := append([]grid.Set(nil), t.guarded.painted...)
	for _, o := range t.chosen {
		paint(painted, o)
	}
	for turn := 1; turn < len(painted); turn++ {
		painted[turn] = painted[turn].Or(painted[turn-1])
	}
	return painted
}

func paint(painted []grid.Set, o *option) {
	for i, c := range o.Path {
		painted[o.Start+i].Add(c)
	}
}

func (t *tree) offerChosen() {
	t.plan.replay(&t.guarded.choices)
	for _, o := range t.chosen {
		route := len(t.plan.Routes)
		for i, l := range o.legs {
			if i > 0 {
				l.route = route
			}
			t.plan.add(l)
		}
	}
	t.solver.offer()
}
