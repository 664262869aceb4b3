package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/rules"
	"github.com/scrapline/scrapline/core/internal/search"
)

// Value is how a side stands after one of its turns. The best turn has the position's prospects, and none has better.
type Value struct {
	Margin, Chance float32
	// Drawn is true if it likely leads to a draw.
	Drawn bool
}

// Value judges a side's line. One that the referee would refuse is the forfeit that it is. The position has so many
// play-outs, and the line has as many if it is checked.
func (j *Judge) Value(side game.Side, line string, playOuts int, checked bool) Value {
	d, turn := j.obey(side, line)
	if turn.Forfeits[side] != nil {
		result := float32(turn.Scores[side] - turn.Scores[side.Other()])
		return Value{Margin: min(result, j.Prospects(side, playOuts).Margin)}
	}
	if lead := float32(turn.Scores[side] - turn.Scores[side.Other()]); turn.Ending == game.EndCountdown && lead < 0 {
		// The foe need only wait, which no search thinks of while the side could still take a tile.
		return Value{Margin: min(lead, j.Prospects(side, playOuts).Margin)}
	}
	return j.value(j.view.side(side), d, playOuts, checked)
}

// value plays a turn and the best one out with the same dice, and takes the gap between them off the prospects.
func (j *Judge) value(side game.Side, d *search.Draft, playOuts int, checked bool) Value {
	p, c := j.prospects(side, playOuts), j.critic(playOuts)
	best, bestRating := c.best(side)
	if d.Signature() == best.Signature() || j.state.Ending() != "" {
		return Value{p.Margin, p.Chance, p.Drawn}
	}
	if !checked {
		playOuts = 0
	}
	ends, bestEnds := j.ends(side, d, playOuts), j.ends(side, best, playOuts)
	own := c.blend(c.rate(side, d).of(side), ends).of(side)
	better := c.blend(bestRating.of(side), bestEnds).of(side)
	v := Value{p.Margin - max(own.costBeside(better), 0), p.Chance, mostlyDrawn(ends)}
	// A turn has the benefit of the doubt, so that no mark is the dice's doing.
	const standardErrors = .5
	own.chance += float32(standardErrors*root(squaresOf(ends)+squaresOf(bestEnds))) / float32(max(playOuts, 1))
	if own.chance < better.chance && (playOuts == 0 || points(side, ends) < points(side, bestEnds)) {
		v.Chance = float32(p.Chance * (own.chance / better.chance))
	}
	return v
}

func points(side game.Side, ends []end) (sum float32) {
	for _, e := range ends {
		sum += e.of(side).chance
	}
	return sum
}

// obey returns what a side's line does, as a draft in the standard view, and its turn against a foe that waits.
func (j *Judge) obey(side game.Side, line string) (*search.Draft, game.Turn) {
	var commands [2][]game.Command
	var forfeits [2]error
	commands[side], forfeits[side] = game.ParseCommands(line)
	turn := rules.Obey(j.pos, commands, forfeits)
	return search.DraftOf(rules.Load(j.pos), side, turn.Events).Moved(j.view.cell), turn
}

// Best returns a side's best turn.
func (j *Judge) Best(side game.Side, playOuts int) string {
	if j.state.Ending() != "" {
		return string(game.Wait)
	}
	best, _ := j.critic(playOuts).best(j.view.side(side))
	return j.view.commands(best)
}

// Why returns the faults of a side's line, the gravest first. lostChance says whether it has been found to lose any.
func (j *Judge) Why(side game.Side, line string, playOuts int, lostChance bool) []Fault {
	d, turn := j.obey(side, line)
	if turn.Forfeits[side] != nil {
		return []Fault{{Code: Forfeit, Cell: grid.Outside, From: grid.Outside}}
	}
	faults := j.critic(playOuts).compare(j.view.side(side), d).faults(len(turn.Skipped), lostChance)
	for i := range faults {
		f := &faults[i]
		f.Cell, f.From, f.Tiles = j.view.cell(f.Cell), j.view.cell(f.From), j.view.set(f.Tiles)
	}
	return faults
}

// Reply returns the foe's best answer to a side's line, if it could see it.
func (j *Judge) Reply(side game.Side, line string) string {
	if j.state.Ending() != "" {
		return string(game.Wait)
	}
	d, _ := j.obey(side, line)
	side = j.view.side(side)
	start := j.critic(0).rate(side, d).refutation
	return j.view.commands(j.chooser.Answer(j.state, side.Other(), start, d, (j.effort+1)/2))
}

// Continuation returns up to count turns of both sides' lines: a side's own with the foe's Reply, and the bot's after.
func (j *Judge) Continuation(side game.Side, line string, count int) (turns [][2]string) {
	var lines [2]string
	lines[side], lines[side.Other()] = line, j.Reply(side, line)
	for pos := j.pos; ; {
		turns = append(turns, lines)
		turn, err := rules.Step(pos, lines[game.Blue], lines[game.Red])
		if pos = turn.Next; err != nil || turn.Ending != "" || len(turns) == count {
			return turns
		}
		const deeper = 4
		for each, d := range j.chooser.ChooseBoth(rules.Load(pos), deeper*playOutCalls(j.effort), 0) {
			lines[each] = d.Commands()
		}
	}
}
