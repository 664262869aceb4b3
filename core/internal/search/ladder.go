package search

import (
	"strconv"

	"github.com/scrapline/scrapline/core/internal/rules"
)

// rung is a level of the ladder. It takes no notice of the time or effort that it is given.
type rung struct {
	// calls bound its search. With none it plays by rule.
	calls int
	// On lapses percent of its turns a search gives way to the rule, and the rule to a beginner's turn: that races, and
	// neither holds nor builds.
	lapses int
}

var ladder = []rung{
	{lapses: 60},
	{lapses: 18},
	{calls: 250, lapses: 92},
	{calls: 250, lapses: 71},
	{calls: 250, lapses: 37},
	{calls: 250, lapses: 6},
	{calls: 1200},
	{calls: 40 * callsPerEffort},
}

// Ladder lists the levels that are a like step apart, the weakest first.
func Ladder() []string {
	names := make([]string, len(ladder))
	for i := range ladder {
		names[i] = "level" + strconv.Itoa(i+1)
	}
	return names
}

func (r rung) play(b *Bot, s *rules.State) Plan {
	c := b.chooser
	c.budget = budget{calls: r.calls}
	switch lapse := r.lapses > 0 && c.dice.Chance(r.lapses); {
	case r.calls == 0 && lapse:
		return b.playNearest(s)
	case r.calls == 0 || lapse:
		return b.playGreedy(s)
	default:
		return b.playBest(s)
	}
}
