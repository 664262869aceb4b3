package assign

import (
	"math"
	"sort"

	"github.com/scrapline/scrapline/core/internal/dice"
)

// MaxWidth is the widest beam, which bounds its memory.
const MaxWidth = 10000

// partial is an assignment of the jobs so far: its parent's, with one more leg or guard. The empty one has no parent.
type partial struct {
	parent *partial
	leg    leg
	guard  *guard
	// promise is its score, less a little for each step walked: of two equal plans the brisker has more left.
	promise int
}

// list writes the partial plan's choices.
func (pa *partial) list(c *choices) {
	if pa.parent == nil {
		c.guards, c.legs = c.guards[:0], c.legs[:0]
	} else if pa.parent.list(c); pa.guard != nil {
		c.guards = append(c.guards, *pa.guard)
	} else {
		c.legs = append(c.legs, pa.leg)
	}
}

// Beam takes the jobs in Greedy's order, and after each keeps the width best partial plans. With width 0 it
// starts narrow and doubles the width while work is left.
func (s *Solver) Beam(p *Problem, work, width int) *Plan {
	s.Greedy(p)
	if width > 0 {
		s.sweep(work, width)
		return s.bestPlan()
	}
	for width = 2; width <= MaxWidth && s.busy(work) && s.sweep(work, width); {
		width *= 2
	}
	return s.bestPlan()
}

// beam is one pass over the jobs.
type beam struct {
	*Solver
	work, width int
	kept, next  []*partial
	// seen has the signatures of next. A plan must promise more than floor to join it.
	seen  map[uint64]bool
	floor int
	// crowded is whether a wider beam could find more.
	crowded bool
	parent  choices
}

// sweep reports whether a wider beam could find more.
func (s *Solver) sweep(work, width int) (crowded bool) {
	b := beam{Solver: s, work: work, width: width, kept: []*partial{{}}, seen: map[uint64]bool{}}
	s.rank(0)
	for i, pass := range passes {
		for _, point := range s.points(pass) {
			j := job{point: point, support: pass.support}
			b.advance(func(parent *partial) { b.tryLegs(parent, j) })
		}
		for hold := 0; i == 0 && hold < len(s.plan.problem.holds); hold++ {
			b.advance(func(parent *partial) { b.tryGuards(parent, hold) })
		}
	}
	// Promise is not score, and a pass that was cut short has jobs left.
	const finalists = 4
	for _, finalist := range b.kept[:min(len(b.kept), finalists)] {
		finalist.list(&b.parent)
		s.plan.replay(&b.parent)
		s.complete(0)
		s.offer()
	}
	return b.crowded
}

// advance keeps the best of the partial plans as they are and as extend makes them.
func (b *beam) advance(extend func(*partial)) {
	if !b.busy(b.work) {
		return
	}
	b.next, b.floor = b.next[:0], math.MinInt
	for signature := range b.seen {
		delete(b.seen, signature)
	}
	for i := 0; i == 0 || i < len(b.kept) && b.busy(b.work); i++ {
		b.kept[i].list(&b.parent)
		b.plan.replay(&b.parent)
		if _, admitted := b.admit(); admitted {
			b.next = append(b.next, b.kept[i])
		}
		if extend(b.kept[i]); len(b.next) > 2*b.width {
			b.trim()
		}
	}
	b.trim()
	b.kept, b.next = b.next, b.kept
}

func (b *beam) trim() {
	sort.SliceStable(b.next, func(i, j int) bool { return b.next[i].promise > b.next[j].promise })
	if len(b.next) > b.width {
		b.next, b.crowded = b.next[:b.width], true
		b.floor = b.next[b.width-1].promise
	}
}

// admit reports whether the plan is new, and promising enough to be kept.
func (b *beam) admit() (promise int, admitted bool) {
	signature, steps := b.plan.signature()
	promise = b.plan.Score()*turnCost - steps*WeightUnit
	if promise <= b.floor || b.seen[signature] {
		return promise, false
	}
	b.seen[signature] = true
	return promise, true
}

func (b *beam) tryLegs(parent *partial, j job) {
	pl := &b.plan
	if pl.credit(j).Route != none {
		return
	}
	widest := pl.problem.widest(j)
	b.legs = pl.unblocked(pl.appendSpawnLegs(pl.appendRobotLegs(b.legs[:0], j, widest), j, widest))
	for i := 0; i < len(b.legs) && b.busy(b.work); i++ {
		pl.replay(&b.parent)
		pl.add(b.legs[i])
		if promise, admitted := b.admit(); admitted {
			b.next = append(b.next, &partial{parent: parent, leg: b.legs[i], promise: promise})
		}
	}
}

func (b *beam) tryGuards(parent *partial, hold int) {
	// Large stacks can be split in very many ways, which differ little.
	const mostGuards = 8
	tried := 0
	b.plan.eachGuard(guard{hold: hold}, func(g guard) bool {
		b.plan.replay(&b.parent)
		b.plan.post(&g)
		if promise, admitted := b.admit(); admitted {
			b.next = append(b.next, &partial{parent: parent, guard: &g, promise: promise})
		}
		tried++
		return tried < mostGuards && b.busy(b.work)
	})
}

// signature is the same for plans whose robots start, end and guard alike and which score the same.
func (pl *Plan) signature() (signature uint64, steps int) {
	signature = uint64(pl.Score())
	for i := range pl.Routes {
		r := &pl.Routes[i]
		at, turn := r.end()
		mixer := dice.Dice(r.Start<<48 | int(r.Path[0])<<32 | turn<<16 | int(at))
		signature += mixer.Next()
		steps += len(r.Path) - 1
	}
	for i := range pl.guards {
		g := &pl.guards[i]
		mixer := dice.Dice(g.hold)
		for _, count := range &g.from {
			mixer = dice.Dice(mixer.Next() + uint64(count))
		}
		signature += mixer.Next()
	}
	return signature, steps
}
