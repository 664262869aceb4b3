package assign

import (
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// job is one credit to claim: a point's first arrival, or its late support.
type job struct {
	point   int
	support bool
}

func (pl *Plan) credit(j job) *Visit {
	if j.support {
		return &pl.Covers[j.point].Support
	}
	return &pl.Covers[j.point].First
}

func (p *Problem) worth(j job) int {
	if j.support {
		return p.Weights[Late]
	}
	target := &p.Front.Points[j.point]
	return p.Weights[firstTerm(target)] + p.Weights[Land]*target.Land
}

// widest returns the cone of the last turn on which a job can be done.
func (p *Problem) widest(j job) reach.Cone {
	turn := p.Front.Points[j.point].Deadline()
	if j.support {
		turn++
	}
	return p.Chains.Cone(j.point, turn)
}

// appendRobotLegs lists the ways in which a robot that is on the board or already spawned can do a job.
func (pl *Plan) appendRobotLegs(legs []leg, j job, widest reach.Cone) []leg {
	p, wanted := pl.problem, pl.credit(j)
	pl.work += len(pl.Routes) + len(p.Stacks)
	if widest[0].Meets(&pl.tipCells) {
		for i, t := range pl.tips {
			if int(t.turn) < len(widest)-1 && widest[t.turn].Has(t.at) {
				if arrival := p.Chains.Arrival(j.point, t.at, int(t.turn)); pl.earns(i, j.point, arrival) == wanted {
					legs = append(legs, leg{route: i, start: int(t.turn), site: t.at, point: j.point, arrival: arrival})
				}
			}
		}
	}
	if widest[0].Meets(&pl.idleCells) {
		near := pl.idleCells.And(widest[0])
		for c := near.Pop(); c >= 0; c = near.Pop() {
			if arrival := p.Chains.Arrival(j.point, c, 0); pl.earns(none, j.point, arrival) == wanted {
				legs = append(legs, leg{route: none, stack: int(p.stackOn[c]), site: c, point: j.point, arrival: arrival})
			}
		}
	}
	return legs
}

// appendSpawnLegs lists the spawns that can do a job and be paid for. A site must be mine now or painted by
// a route, and out of the foe's reach until the spawn.
func (pl *Plan) appendSpawnLegs(legs []leg, j job, widest reach.Cone) []leg {
	p := pl.problem
	if !p.Steps.Spawns || pl.firstSpawn >= len(widest) {
		return legs
	}
	pl.work += 2 * len(widest)
	// A cone narrows with every turn, so one that misses all my tiles will go on missing them.
	for start := pl.firstSpawn; start < len(widest) && widest[start].Meets(&pl.mine); start++ {
		if mine := pl.mineBy(start - 1); mine.Meets(&widest[start]) {
			sites := mine.And(widest[start])
			sites.Drop(p.Front.Foe.Within(start - 1))
			legs = pl.appendSpawnsOn(legs, &sites, start, j.point, pl.credit(j))
		}
	}
	return legs
}

func (pl *Plan) appendSpawnsOn(legs []leg, sites *grid.Set, start, point int, wanted *Visit) []leg {
	for c := sites.Pop(); c >= 0; c = sites.Pop() {
		if arrival := pl.problem.Chains.Arrival(point, c, start); pl.earns(none, point, arrival) == wanted {
			legs = append(legs, leg{route: none, start: start, site: c, point: point, arrival: arrival})
		}
		pl.work++
	}
	return legs
}
