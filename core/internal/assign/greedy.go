package assign

import (
	"math"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
)

// An entry is a point's rank above its index above its kind, so that one comparison orders two.
const kindBits, rankShift = 2, 18

func entryOf(index int, p *front.Point) int {
	return (p.Distance+p.Deadline())*turnCost/2<<rankShift | index<<kindBits | int(firstTerm(p))
}

// turnCost is what one turn counts in ranks and costs, so that noise can be finer than a turn.
const turnCost = 16

// Greedy serves the points once, the most urgent first, each with the robot that has least far to go.
func (s *Solver) Greedy(p *Problem) *Plan {
	s.plan.work, s.plan.hasChoices, s.bestScore = 0, false, math.MinInt
	s.plan.Reset(p)
	s.complete(0)
	s.offer()
	return &s.plan
}

// complete serves every job still open. With noise above 0 it shakes both the order and the choice of robot.
func (s *Solver) complete(noise int) {
	s.rank(noise)
	// Holds are worth less than defence points and more than the rest. Noise takes some sooner, and some last.
	s.holdSome(0, noise)
	// Robots go first, since their routes paint the tiles on which later spawns stand.
	s.serveAll(passes[0], noise > 0 && s.Dice.Chance(30), noise)
	s.serveAll(passes[0], true, noise)
	s.holdSome(100, noise)
	for _, each := range passes[1:] {
		s.serveAll(each, true, noise)
	}
	s.holdRest()
}

// pass is one credit of all the points of one kind.
type pass struct {
	kind    Term
	support bool
}

var passes = [...]pass{{Secured, false}, {Contested, false}, {Contested, true}, {Secured, true}, {Attacked, false}}

// points returns a pass's points in the order of the last ranking.
func (s *Solver) points(each pass) []int {
	if each.support && !s.plan.problem.Steps.Late {
		return nil
	}
	return s.ofKind[each.kind]
}

func (s *Solver) rank(noise int) {
	order, work := s.order[:0], 0
	for _, entry := range s.plan.problem.entries {
		entry += s.Dice.Below(noise) << rankShift
		i := len(order)
		for order = append(order, entry); i > 0 && order[i-1] > entry; i-- {
			order[i] = order[i-1]
		}
		order[i] = entry
		work += 1 + (len(order)-i)/4
	}
	s.order, s.plan.work = order, s.plan.work+work
	for kind := range s.ofKind {
		s.ofKind[kind] = s.ofKind[kind][:0]
	}
	for _, entry := range order {
		point, kind := entry&(1<<rankShift-1)>>kindBits, entry&(1<<kindBits-1)
		s.ofKind[kind] = append(s.ofKind[kind], point)
	}
}

func (s *Solver) serveAll(each pass, maySpawn bool, noise int) {
	for _, point := range s.points(each) {
		if j := (job{point: point, support: each.support}); s.plan.credit(j).Route == none {
			s.serve(j, maySpawn, noise)
		}
	}
}

func (s *Solver) serve(j job, maySpawn bool, noise int) {
	pl := &s.plan
	widest := pl.problem.widest(j)
	s.legs = pl.appendRobotLegs(s.legs[:0], j, widest)
	withSpawns := maySpawn && (len(s.legs) == 0 || noise > 0 && s.Dice.Chance(10))
	if withSpawns {
		s.legs = pl.appendSpawnLegs(s.legs, j, widest)
	}
	if len(s.legs) == 0 {
		return
	}
	l := s.shortest(noise)
	// Blocks are seldom in the way, so the other legs are traced only if this one is closed.
	if pl.blocks > 0 && !pl.isOpen(l) {
		if s.legs = pl.unblocked(s.legs); len(s.legs) == 0 && maySpawn && !withSpawns {
			s.legs = pl.unblocked(pl.appendSpawnLegs(s.legs, j, widest))
		}
		if len(s.legs) == 0 {
			return
		}
		l = s.shortest(noise)
	}
	if pl.pays(l, j) {
		pl.add(l)
	}
}

// shortest picks the leg with the fewest steps. Among spawns that is the latest, which leaves early matter free.
func (s *Solver) shortest(noise int) (best leg) {
	bestCost := 0
	for i, l := range s.legs {
		if cost := (l.arrival-l.start)*turnCost + l.arrival + s.Dice.Below(2*noise); i == 0 || cost < bestCost {
			best, bestCost = l, cost
		}
	}
	return best
}

// pays is false for a spawn that costs more than its job is worth, unless it may go on to other points.
func (pl *Plan) pays(l leg, j job) bool {
	p := pl.problem
	if l.route != none || l.start == 0 || !p.endsChain(j.point) {
		return true
	}
	return p.worth(j)+p.Weights[Matter]*game.Cost > 0
}
