package bot

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// settledResult returns Blue's final lead if it is certain: the game is over, or the sides cannot meet and each has
// time to paint all the lasting land that it can reach. f is Blue's view.
func settledResult(f *front.Front) (lead int, exact bool) {
	s := f.State
	if s.Ending() != "" {
		return s.Owned[game.Blue].Count() - s.Owned[game.Red].Count(), true
	}
	reached := [2]grid.Set{*f.Me.Reached(), *f.Foe.Reached()}
	if reached[game.Blue].Meets(&reached[game.Red]) {
		return 0, false
	}
	for _, c := range s.Land.Minus(f.Forecast.Lasting).Cells() {
		// A tile that outlasts the game would still count.
		if f.Forecast.GrassAt(c) > game.LastTurn+1-s.Turn {
			return 0, false
		}
	}
	blue, red := reached[game.Blue].And(f.Forecast.Lasting), reached[game.Red].And(f.Forecast.Lasting)
	return blue.Count() - red.Count(), canPaint(f, game.Blue, blue) && canPaint(f, game.Red, red)
}

// canPaint reports whether a side is sure to own all of some lasting land in time. Once it has a robot beside blank
// land, its income pays for a tile a turn.
func canPaint(f *front.Front, side game.Side, land grid.Set) bool {
	s := f.State
	blank := land.Minus(s.Owned[side])
	if blank.Empty() {
		// A side that is wiped out ends the game before the other has finished.
		return !land.Empty()
	}
	delay := 0
	if blank.Around(s.Army(side).And(land)).Empty() {
		if delay = 1; s.Matter[side] < game.Cost {
			delay = 2
		}
	}
	if s.Countdown <= delay && s.Recyclers.Empty() {
		return false
	}
	// Land with no tile of its own takes a dash over tiles that are turning to grass. One such dash is sure.
	if islands := land.Minus(s.Owned[side].And(land).Flood(land)); !islands.Empty() {
		first := islands
		if grid.Only(first.Pop()).Flood(land) != islands || s.Matter[side] < game.Cost {
			return false
		}
		delay = f.Forecast.Horizon() + 2
	}
	return delay+blank.Count() <= game.LastTurn+1-s.Turn
}

// Phase names the part of the game: the "opening" until the sides are near, the "fight", and the "endgame" once most
// of the land is out of one side's reach.
func (c *Critic) Phase() string {
	const near, contestedPart = 3, 3
	f := &c.chooser.mutators[game.Blue].front
	lasting := f.Forecast.Lasting
	mine, theirs := f.Me.Reached().And(lasting), f.Foe.Reached().And(lasting)
	switch {
	case mine.And(theirs).Count()*contestedPart <= mine.Or(theirs).Count():
		return "endgame"
	case f.Foe.Within(near).Meets(&c.state.Owned[game.Blue]) || f.Me.Within(near).Meets(&c.state.Owned[game.Red]):
		return "fight"
	default:
		return "opening"
	}
}
