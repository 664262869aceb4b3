package eval

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/grid"
)

// raceTurns is how far ahead the race between robots alone is followed.
const raceTurns = 9

// spread runs both distance fields side by side, and returns the turn on which they meet.
func (v *survey) spread() (gap int32) {
	// Past the turns that are kept, two more pairs of fields take turns.
	var later [2][2]grid.Set
	v.within[0], v.claim, v.clear = v.army, v.army, [2][2]grid.Set{}
	before, now := &v.within[0], &v.within[0]
	for turn, growing := 1, true; growing || turn <= raceTurns; turn++ {
		next := &later[turn&1]
		if turn <= raceTurns {
			next = &v.within[turn]
		}
		var wave [2]grid.Set
		for side := range wave {
			open := v.ground.Open(turn)
			if wave[side].Grow(&now[side], open); turn == 1 {
				wave[side] = wave[side].Or(open.And(v.state.Owned[side]))
			}
		}
		var fresh, met uint64
		for i := range wave[0] {
			wasBlue, wasRed := now[game.Blue][i], now[game.Red][i]
			blue, red := wasBlue|wave[game.Blue][i], wasRed|wave[game.Red][i]
			fresh |= (blue ^ wasBlue) | (red ^ wasRed)
			met |= blue & red
			v.claim[game.Blue][i] |= blue &^ red
			v.claim[game.Red][i] |= red &^ blue
			v.clear[game.Blue][0][i] |= wasBlue &^ red
			v.clear[game.Red][0][i] |= wasRed &^ blue
			if turn > 1 {
				v.clear[game.Blue][1][i] |= before[game.Blue][i] &^ red
				v.clear[game.Red][1][i] |= before[game.Red][i] &^ blue
			}
			next[game.Blue][i], next[game.Red][i] = blue, red
		}
		if growing = fresh != 0; gap == 0 && met != 0 {
			gap = int32(turn)
		}
		before, now = now, next
	}
	v.reached = *now
	return gap
}

func (v *survey) measureRace(f *Features) {
	var first [2]grid.Set
	v.walked, v.marched[0] = v.army, v.army
	for turn := 1; turn <= raceTurns; turn++ {
		open, fields := v.ground.Open(turn), &v.within[turn]
		blue, red := &v.marched[turn][game.Blue], &v.marched[turn][game.Red]
		blue.Grow(&v.marched[turn-1][game.Blue], open)
		red.Grow(&v.marched[turn-1][game.Red], open)
		for i := range blue {
			first[game.Blue][i] |= blue[i] &^ red[i]
			first[game.Red][i] |= red[i] &^ blue[i]
			v.walked[game.Blue][i] |= blue[i] &^ fields[game.Red][i]
			v.walked[game.Red][i] |= red[i] &^ fields[game.Blue][i]
		}
	}
	for side := game.Blue; side <= game.Red; side++ {
		// Only ground gained on the claim matters: empty land at home is not at risk for want of robots.
		first[side].Drop(&v.claim[side])
		f.Side[side][landByRobots] = countBoth(&first[side], &v.stake)
		// Nor is land that the foe needs longer than the race to reach.
		v.walked[side] = v.walked[side].Or(v.claim[side].Minus(v.within[raceTurns][side.Other()]))
	}
}
