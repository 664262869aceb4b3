package review

import (
	"cmp"
	"slices"

	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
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
	drafts := c.drafts[side]
	ranked := make([]int, len(drafts))
	for i := range ranked {
		ranked[i] = i
	}
	slices.SortStableFunc(ranked, func(a, b int) int {
		return cmp.Compare(c.scores[side][b].merit, c.scores[side][a].merit)
	})
	var options []Option
	var chosen []*search.Draft
	for _, i := range ranked {
		fresh := len(options) < count
		for _, other := range chosen {
			fresh = fresh && reallyDiffer(&drafts[i], other)
		}
		if fresh {
			chosen = append(chosen, &drafts[i])
			options = append(options, Option{Commands: drafts[i].Commands(), Cost: c.cost(side, c.scores[side][i])})
		}
	}
	slices.SortStableFunc(options, func(a, b Option) int { return cmp.Compare(a.Cost, b.Cost) })
	return options
}

// reallyDiffer is true if the drafts build differently, or if at least a fifth of the robots end the turn elsewhere.
func reallyDiffer(d, other *search.Draft) bool {
	const part = 5
	mine, theirs := arrivals(d), arrivals(other)
	var robots, astray int32
	for c := range mine {
		robots += mine[c] + theirs[c]
		astray += max(mine[c]-theirs[c], theirs[c]-mine[c])
	}
	return sitesOf(d) != sitesOf(other) || astray > 0 && astray*part >= robots
}

func arrivals(d *search.Draft) (robots [grid.Cells]int32) {
	for _, batches := range [2][]rules.Batch{d.Steps, d.Spawns} {
		for _, b := range batches {
			robots[b.To] += b.Count
		}
	}
	return robots
}

func sitesOf(d *search.Draft) (sites grid.Set) {
	for _, c := range d.Builds {
		sites.Add(c)
	}
	return sites
}

// Judge returns how many tiles worse a side's line is than its best turn, and why.
func (c *Critic) Judge(side game.Side, line string) (cost float32, faults []Fault) {
	side = c.seat(side)
	var commands [2][]game.Command
	var forfeits [2]error
	commands[side], forfeits[side] = game.ParseCommands(line)
	turn := rules.Obey(c.state.Position(), commands, forfeits)
	played := search.DraftOf(c.state, side, turn.Events)
	cost = max(c.cost(side, c.score(side, played)), 0)
	if forfeits[side] != nil {
		result := float32(turn.Scores[side] - turn.Scores[side.Other()])
		return max(cost, c.Prospects(c.seat(side)).Margin-result), []Fault{{Code: Forfeit, Cell: grid.Outside}}
	}
	// Less than this is within the search's noise, and any reason would be made up.
	const leastExplained = .5
	if cost < leastExplained {
		return cost, nil
	}
	return cost, c.compare(side, played).faults(turn.Skipped)
}
