package review

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// The causes of a lost game. docs/review.md says how each is told.
const (
	LostTheRace   = "lostRace"
	BrokenThrough = "brokenThrough"
	AteLand       = "ateLand"
	OutFarmed     = "outFarmed"
	Stalled       = "stalled"
	Forfeited     = "forfeited"
)

// Story is a game's positions, read for what became of the land and the matter.
type Story []game.Position

// Means is what each side has on one turn.
type Means struct {
	// Land is the lasting tiles that it gets to first.
	Land [2]int
	// Matter is what it has in hand, what its robots cost, and what its recyclers have yet to bring.
	Matter [2]int
}

func frontOf(s *rules.State) *front.Front {
	var f front.Front
	f.Reset(s, game.Blue)
	return &f
}

func landOf(s *rules.State) [2]int {
	f := frontOf(s)
	return [2]int{f.Mine.CountIn(&f.Forecast.Lasting), f.Theirs.CountIn(&f.Forecast.Lasting)}
}

// MeansAt measures one of the positions.
func (story Story) MeansAt(index int) Means {
	s := rules.Load(story[index])
	m := Means{Land: landOf(s), Matter: s.Matter}
	for side := game.Blue; side <= game.Red; side++ {
		m.Matter[side] += frontOf(s).Forecast.Harvest(side, game.MaxScrap)
		for _, c := range s.Army(side).Cells() {
			m.Matter[side] += int(s.Robots[c]) * game.Cost
		}
	}
	return m
}

// Contact is the index of the first position in which the sides' tiles touch, or -1.
func (story Story) Contact() int {
	for i, pos := range story {
		if s := rules.Load(pos); !s.Owned[game.Blue].Around(s.Owned[game.Red]).Empty() {
			return i
		}
	}
	return -1
}

// Cause says why a game that was played to its end was lost, on the turn at an index. Unless the loser stalled, it
// parts the final deficit into the race, the land that its own recyclers cost it, and the fight, and names the largest.
func (story Story) Cause(loser game.Side, lostAt int) string {
	const quietCountdown, lastTurns, richer = game.FullCountdown - 5, 10, 3 * game.Cost
	lead := func(both [2]int) int { return both[loser] - both[loser.Other()] }
	last := len(story) - 1
	final := lead(story.MeansAt(last).Land)
	onTheClock := story[lostAt].Countdown <= quietCountdown || story[lostAt].Turn > game.LastTurn-lastTurns
	if story[last].Owned(loser) > 0 && (final >= 0 || onTheClock) {
		return Stalled
	}
	contact := story.Contact()
	if contact < 0 {
		contact = last
	}
	// What is eaten long after the game was lost did not lose it.
	const aftermath = 3
	decided := min(max(lostAt+aftermath, contact), last)
	early, late := lead(story.eaten(0, contact)), lead(story.eaten(contact, decided))
	atContact, then := story.MeansAt(contact), story.MeansAt(decided)
	race, fight := lead(atContact.Land)+early, lead(then.Land)-lead(atContact.Land)+late
	poorer := lead(story.MeansAt(min(lostAt+1, last)).Matter) <= -richer
	switch worst := min(race, fight, -early-late); {
	case worst < 0 && worst == race:
		return LostTheRace
	case worst < 0 && worst == -early-late:
		return AteLand
	case poorer:
		return OutFarmed
	default:
		return BrokenThrough
	}
}

// eaten is the land that each side's own new recyclers cost it, between two positions.
func (story Story) eaten(from, to int) (tiles [2]int) {
	for i := from; i < to; i++ {
		s, next := rules.Load(story[i]), rules.Load(story[i+1])
		for side := game.Blue; side <= game.Red; side++ {
			built := *s
			built.Recyclers = s.Recyclers.Or(next.Recyclers.And(s.Owned[side]))
			tiles[side] += max(landOf(s)[side]-landOf(&built)[side], 0)
		}
	}
	return tiles
}
