package review

import "github.com/scrapline/scrapline/core/game"

// nearTurns is how few turns apart the sides are in a fight.
const nearTurns = 3

// Phase names the part of the game: the "opening" until the sides are near, the "fight", and the "endgame" once most
// of the land is out of one side's reach.
func (j *Judge) Phase() string {
	const contestedPart = 3
	f := &j.fronts[game.Blue]
	lasting := f.Forecast.Lasting
	mine, theirs := f.Me.Reached().And(lasting), f.Foe.Reached().And(lasting)
	switch {
	case mine.And(theirs).Count()*contestedPart <= mine.Or(theirs).Count():
		return "endgame"
	case f.Foe.Within(nearTurns).Meets(&j.state.Owned[game.Blue]),
		f.Me.Within(nearTurns).Meets(&j.state.Owned[game.Red]):
		return "fight"
	default:
		return "opening"
	}
}
