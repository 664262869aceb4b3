// Package endgame proves how a game ends. A result is proved if each side can make sure of it, whatever the other does.
package endgame

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
	"github.com/scrapline/scrapline/core/internal/rules"
)

// Sealed returns each side's final tiles if counting proves them: the game is over, or neither side can touch the
// other's land and each has time to paint all of its own.
func Sealed(f *front.Front) (tiles [2]int, proved bool) {
	s := f.State
	if s.Ending() != "" {
		return [2]int{s.Owned[game.Blue].Count(), s.Owned[game.Red].Count()}, true
	}
	if f.CanMeet() || grassComesTooLate(s, &f.Forecast) {
		return tiles, false
	}
	var land [2]grid.Set
	land[f.Side] = f.Me.Reached().And(f.Forecast.Lasting)
	land[f.Side.Other()] = f.Foe.Reached().And(f.Forecast.Lasting)
	tiles = [2]int{land[game.Blue].Count(), land[game.Red].Count()}
	for side := game.Blue; side <= game.Red; side++ {
		foe := side.Other()
		delay, canPaint := paintingDelay(f, side, land[side])
		if !canPaint || canEat(s, foe, land[side]) {
			return tiles, false
		}
		// A loser that recycles all its land ends the game, which must not cut the winner's lead short.
		paintedByThen := s.Owned[side].CountIn(&land[side]) + max(soonestWipeout(s, foe)-delay, 0)
		if paintedByThen < tiles[side]-tiles[foe] {
			return tiles, false
		}
	}
	return tiles, true
}

// grassComesTooLate reports whether a tile that is being eaten outlasts the game, and so would still count.
func grassComesTooLate(s *rules.State, forecast *reach.Forecast) bool {
	for _, c := range s.Land.Minus(forecast.Lasting).Cells() {
		if forecast.GrassAt(c) > s.TurnsLeft() {
			return true
		}
	}
	return false
}

// canEat reports whether a side can turn some land that it cannot walk to into grass. It can only border that land
// with a tile that is on its last turn, so a recycler there takes a single scrap.
func canEat(s *rules.State, side game.Side, land grid.Set) bool {
	if s.Matter[side] < game.Cost {
		return false
	}
	for _, c := range s.BuildSites(side).Around(land).Cells() {
		if s.Scrap[c] == 1 {
			return true
		}
	}
	return false
}

// soonestWipeout is the turns that a side needs to be rid of all its tiles, each of which loses at most a scrap a turn.
func soonestWipeout(s *rules.State, side game.Side) (turns int) {
	for _, c := range s.Owned[side].Cells() {
		turns = max(turns, int(s.Scrap[c]))
	}
	return turns
}

// paintingDelay returns the most turns on which a side paints nothing, and whether it is sure to own all of some
// lasting land in time. Once it has a robot beside blank land, its income pays for a tile a turn.
func paintingDelay(f *front.Front, side game.Side, land grid.Set) (delay int, inTime bool) {
	s := f.State
	blank := land.Minus(s.Owned[side])
	if blank.Empty() {
		// A side that is wiped out ends the game before the other has finished.
		return 0, !land.Empty()
	}
	canSpawn := s.Matter[side] >= game.Cost
	if !canSpawn && blank.Count() > 1 {
		delay = 1 // Its robot may walk into a dead end before another is paid for.
	}
	if blank.Around(s.Army(side).And(land)).Empty() {
		delay = 1
		if !canSpawn {
			delay = 2
		}
		if s.Countdown <= delay && s.Recyclers.Empty() {
			return 0, false
		}
	}
	// One dash over tiles that are turning to grass is sure. Two may need the same robot.
	if islands := Islands(land, s.Owned[side]); len(islands) > 0 {
		if len(islands) > 1 || !canSpawn {
			return 0, false
		}
		delay = f.Forecast.Horizon() + 2
	}
	return delay, delay+blank.Count() <= s.TurnsLeft()
}

// Islands returns the stretches of some lasting land that hold none of the owned tiles. Grass will cut them off.
func Islands(land, owned grid.Set) []grid.Set {
	return land.Minus(owned.And(land).Flood(land)).Stretches()
}
