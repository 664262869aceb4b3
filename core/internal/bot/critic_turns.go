package bot

import (
	"sort"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Option is a turn, and how many tiles worse it is than the best.
type Option struct {
	Commands string
	Cost     float32
}

// Options returns up to count of a side's best turns that really differ, the best first.
func (c *Critic) Options(side game.Side, count int) []Option {
	if c.state.Ending() != "" {
		return []Option{{Commands: string(game.Wait)}}
	}
	side = c.seat(side)
	drafts := c.drafts(side)
	ranked := make([]int, len(drafts))
	for i := range ranked {
		ranked[i] = i
	}
	sort.SliceStable(ranked, func(i, j int) bool { return c.scores[side][ranked[i]].merit > c.scores[side][ranked[j]].merit })
	var options []Option
	var chosen []*draft
	for _, i := range ranked {
		fresh := len(options) < count
		for _, other := range chosen {
			fresh = fresh && drafts[i].reallyDiffers(other)
		}
		if fresh {
			chosen = append(chosen, &drafts[i])
			options = append(options, Option{Commands: drafts[i].commands(), Cost: c.shortfall(side, c.scores[side][i])})
		}
	}
	sort.SliceStable(options, func(i, j int) bool { return options[i].Cost < options[j].Cost })
	return options
}

// reallyDiffers is true if the drafts build differently, or if at least a fifth of the robots end the turn elsewhere.
func (d *draft) reallyDiffers(other *draft) bool {
	const part = 5
	mine, theirs := d.arrivals(), other.arrivals()
	var robots, astray int32
	for c := range mine {
		robots += mine[c] + theirs[c]
		astray += max(mine[c]-theirs[c], theirs[c]-mine[c])
	}
	return d.sites() != other.sites() || astray > 0 && astray*part >= robots
}

func (d *draft) arrivals() (robots [grid.Cells]int32) {
	for _, batches := range [2][]rules.Batch{d.Steps, d.Spawns} {
		for _, b := range batches {
			robots[b.To] += b.Count
		}
	}
	return robots
}

func (d *draft) sites() (sites grid.Set) {
	for _, c := range d.Builds {
		sites.Add(c)
	}
	return sites
}

func (d *draft) commands() string {
	var plan Plan
	for _, c := range d.Builds {
		plan = append(plan, Order{Kind: Build, From: c, To: c})
	}
	for _, b := range d.Spawns {
		plan = plan.with(Order{Kind: Spawn, From: b.To, To: b.To, Count: int(b.Count)})
	}
	for _, b := range d.Steps {
		if b.From != b.To {
			plan = plan.with(Order{Kind: Move, From: b.From, To: b.To, Count: int(b.Count)})
		}
	}
	return plan.Commands()
}

// Judge returns how many tiles worse a side's line is than its best turn, and why.
func (c *Critic) Judge(side game.Side, line string) (cost float32, faults []Fault) {
	side = c.seat(side)
	var commands [2][]game.Command
	var forfeits [2]error
	commands[side], forfeits[side] = game.ParseCommands(line)
	turn := rules.Obey(c.state.Position(), commands, forfeits)
	played := c.draftOf(side, turn.Events)
	cost = max(c.shortfall(side, c.score(side, played)), 0)
	if forfeits[side] != nil {
		result := float32(turn.Scores[side] - turn.Scores[side.Other()])
		return max(cost, c.Prospects(c.seat(side)).Margin-result), []Fault{{Code: Forfeit, Cell: grid.Outside}}
	}
	// Less than this is within the search's noise, and any reason would be made up.
	const leastExplained = .5
	if cost < leastExplained {
		return cost, nil
	}
	return cost, c.faults(side, played, turn.Skipped)
}

// draftOf is what a side's commands did while the foe waited.
func (c *Critic) draftOf(side game.Side, events []game.Event) *draft {
	d, standing := &draft{}, c.state.Robots
	d.reset(c.state.Matter[side])
	for _, e := range events {
		switch at := grid.At(e.X, e.Y); e.Kind {
		case game.Built:
			d.build(at)
		case game.Spawned:
			d.spawn(at, e.Count, unexplained)
		case game.Moved:
			d.step(at, grid.At(e.ToX, e.ToY), e.Count, unexplained)
			standing[at] -= int32(e.Count)
		}
	}
	for _, at := range c.state.Army(side).Cells() {
		if standing[at] > 0 {
			d.step(at, at, int(standing[at]), unexplained)
		}
	}
	return d
}

func (d *draft) clone() *draft {
	other := &draft{}
	other.copyFrom(d)
	return other
}

// withoutBuild returns a copy that keeps the matter instead.
func (d *draft) withoutBuild(site grid.Cell) *draft {
	d = d.clone()
	new(mutator).unbuild(d, site)
	return d
}

// withoutSpawn returns a copy with count robots fewer in one of its spawns.
func (d *draft) withoutSpawn(spawn, count int) *draft {
	d = d.clone()
	d.Spawns, d.funds = takeFromBatch(d.Spawns, spawn, count), d.funds+count
	return d
}

// halted returns a copy in which the robots bound for some tiles stay where they are.
func (d *draft) halted(targets grid.Set) *draft {
	d = d.clone()
	for i, b := range d.Steps {
		if targets.Has(b.To) {
			d.Steps[i].To = b.From
		}
	}
	return d
}
