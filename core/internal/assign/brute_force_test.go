package assign

import (
	"flag"
	"slices"
	"testing"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/notation/board"
	"github.com/scrapline/scrapline/core/internal/reach"
)

var bruteBoards = flag.Int("boards", 300, "how many boards of each kind brute force tries")

// bruteForce scores every assignment, useful or not, with no bound and none of the solvers' tests of what is possible.
type bruteForce struct {
	plan Plan
	// plansLeft falls below 0 if there are too many.
	plansLeft, best int
}

// guards tries every way to keep or leave each hold from the given one on.
func (b *bruteForce) guards(chosen []guard, index int) {
	p := b.plan.problem
	b.plan.replay(&choices{guards: chosen})
	if slices.Min(append(slices.Clone(b.plan.Idle), b.plan.spare[1])) < 0 || b.plansLeft < 0 {
		return
	}
	if index == len(p.holds) {
		b.race(chosen)
		return
	}
	h := &p.holds[index]
	b.guards(chosen, index+1)
	if p.Front.State.Robots[h.cell] == 0 {
		b.guards(append(slices.Clip(chosen), guard{hold: index, block: true}), index+1)
	}
	var split func(g guard, i int)
	split = func(g guard, i int) {
		for ; i < len(h.stacks) && g.spawned >= 0; g.from[i], g.spawned = g.from[i]+1, g.spawned-1 {
			split(g, i+1)
		}
		if i == len(h.stacks) && (g.spawned == 0 || p.Steps.Spawns) {
			b.guards(append(slices.Clip(chosen), g), index+1)
		}
	}
	split(guard{hold: index, spawned: h.threat}, 0)
}

// race builds the blocks, to see what ground they leave for the robots.
func (b *bruteForce) race(guards []guard) {
	p := b.plan.problem
	built := *p.Front.State
	for _, g := range guards {
		if g.block {
			built.Recyclers.Add(p.holds[g.hold].cell)
		}
	}
	var ground reach.Forecast
	ground.Reset(&built)
	if !slices.ContainsFunc(guards, func(g guard) bool { return !g.block && !ground.Open(1).Has(p.holds[g.hold].cell) }) {
		b.legs(choices{guards: guards}, &ground)
	}
}

// legs tries every sequence of legs, finishing each route before it begins the next.
func (b *bruteForce) legs(chosen choices, ground *reach.Forecast) {
	if b.plansLeft--; b.plansLeft < 0 {
		return
	}
	pl, p := &b.plan, b.plan.problem
	pl.replay(&chosen)
	for _, r := range pl.Routes {
		for i, c := range r.Path {
			if !ground.Open(r.Start + i).Has(c) {
				return
			}
		}
	}
	b.best = max(b.best, pl.Score())
	for _, l := range starts(pl) {
		for _, l.point = range p.targets {
			l.arrival = p.Chains.Arrival(l.point, l.site, l.start)
			if l.arrival != reach.Never && l.arrival <= p.lastUsefulTurn(l.point) && (l.route == none || l.arrival > l.start) {
				b.legs(choices{chosen.guards, append(slices.Clip(chosen.legs), l)}, ground)
			}
		}
	}
}

func starts(pl *Plan) (legs []leg) {
	p := pl.problem
	if last := len(pl.Routes) - 1; last >= 0 && pl.tips[last].turn != ended {
		at, turn := pl.Routes[last].end()
		legs = append(legs, leg{route: last, site: at, start: turn})
	}
	for i, stack := range p.Stacks {
		if pl.Idle[i] > 0 {
			legs = append(legs, leg{route: none, stack: i, site: stack.Cell})
		}
	}
	for turn := range p.purse {
		for _, site := range p.Front.State.Land.Cells() {
			if pl.canSpawn(site, turn) {
				legs = append(legs, leg{route: none, site: site, start: turn})
			}
		}
	}
	return legs
}

func tinyRace(d *dice.Dice) game.Position {
	pos, _ := game.NewPosition(5+d.Below(3), 2+d.Below(2))
	for i := range pos.Tiles {
		if d.Chance(88) {
			pos.Tiles[i].Scrap = 8
		}
	}
	for _, side := range []game.Side{game.Blue, game.Blue, game.Red} {
		*pos.At(int(side)*(pos.Width-1), d.Below(pos.Height)) = game.Tile{Scrap: 8, Owner: side, Robots: 1}
	}
	pos.Matter[game.Blue] = d.Below(2) * game.Cost
	return pos
}

// tinyFight has sides that touch, on scrap so thin that blocks cut ways.
func tinyFight(d *dice.Dice) game.Position {
	pos, _ := game.NewPosition(3+d.Below(3), 2+d.Below(2))
	for i := range pos.Tiles {
		tile := game.Tile{
			Scrap: []int{1, 2, 3, 8, 8}[d.Below(5)],
			Owner: []game.Side{game.Blue, game.Blue, game.Red, game.Nobody, game.Nobody}[d.Below(5)],
		}
		if tile.Owner == game.Red || tile.Owner == game.Blue && d.Chance(40) {
			tile.Robots = []int{1, 1, 1, 2, 3}[d.Below(5)]
		}
		if d.Chance(90) {
			pos.Tiles[i] = tile
		}
	}
	pos.Matter[game.Blue] = d.Below(3) * game.Cost
	return pos
}

func TestExactEqualsBruteForce(t *testing.T) {
	for name, draw := range map[string]func(*dice.Dice) game.Position{"races": tinyRace, "fights": tinyFight} {
		d, compared := dice.Dice(1), 0
		for range *bruteBoards {
			pos := draw(&d)
			p := problemOf(pos, Steps{Chains: d.Chance(75), Spawns: d.Chance(75), Late: d.Chance(50)})
			if d.Chance(30) {
				for term := range p.Weights {
					p.Weights[term] *= d.Below(4)
				}
			}
			brute := bruteForce{plansLeft: 10000}
			brute.plan.Reset(p)
			if brute.guards(nil, 0); brute.plansLeft < 0 {
				continue
			}
			compared++
			checkOptimum(t, pos, p, brute.best)
		}
		if t.Logf("%s: %d compared", name, compared); compared < *bruteBoards/2 {
			t.Errorf("only %d %s were small enough to compare", compared, name)
		}
	}
}

func checkOptimum(t *testing.T, pos game.Position, p *Problem, best int) {
	// The tree is given no warm start, so that it must find the optimum itself.
	var s Solver
	s.plan.Reset(p)
	if limit := s.prove(1 << 30); limit != Proved || s.bestPlan().Score() != best {
		t.Fatalf("the tree finds %d (limit %d), and brute force %d, with %+v and %v on\n%s",
			s.bestScore, limit, best, p.Steps, p.Weights, board.Write(pos))
	}
	if found := s.Random(p, 5000).Score(); found > best {
		t.Fatalf("a search finds %d, and brute force %d, with %+v on\n%s", found, best, p.Steps, board.Write(pos))
	}
}
