package search

import (
	"github.com/scrapline/scrapline/core/game"
	"github.com/scrapline/scrapline/core/internal/dice"
	"github.com/scrapline/scrapline/core/internal/endgame"
	"github.com/scrapline/scrapline/core/internal/front"
	"github.com/scrapline/scrapline/core/internal/grid"
	"github.com/scrapline/scrapline/core/internal/reach"
)

// filler paints the land that is mine to take: it only counts once a robot has stood on it.
type filler struct {
	front    *front.Front
	forecast *reach.Forecast
	free     *[grid.Cells]int32
	draft    *Draft
	// blank is the lasting tiles that I get to first but do not own, less those that a robot is heading for.
	blank grid.Set
	// busy is where fillers stand after this turn.
	busy grid.Set
}

func newFiller(f *front.Front, forecast *reach.Forecast, free *[grid.Cells]int32, d *Draft) filler {
	blank := f.Mine.And(forecast.Lasting).Minus(f.State.Owned[f.Side])
	return filler{front: f, forecast: forecast, free: free, draft: d, blank: blank}
}

// urgent reports whether a clock could end the game before a front that is still open has closed.
func (f *filler) urgent(p *Params) bool {
	s, side := f.front.State, f.front.Side
	behind := s.Owned[side].Count() <= s.Owned[side.Other()].Count()
	return !f.blank.Empty() && len(f.front.Points) > 0 &&
		(s.Countdown <= p.UrgentCountdown && behind || s.Turn+f.blank.Count()+p.UrgentTurns > game.LastTurn)
}

// beatTheClock keeps the robots beside blank land away from the front, and spawns one if there are too few.
func (f *filler) beatTheClock() {
	s := f.front.State
	turnsLeft := max(game.LastTurn-s.Turn, 1)
	wanted := 1 + 2*f.blank.Count()/turnsLeft
	near := f.blank.Around(s.Army(f.front.Side))
	for c := near.Pop(); c >= 0 && f.busy.Count() < wanted; c = near.Pop() {
		if f.free[c] > 0 {
			f.send(c)
		}
	}
	if f.busy.Count() < wanted {
		f.spawnBeside(f.blank)
	}
}

// sendIdle gives a step to every robot that has none yet. Those nearest blank land choose first; in any other
// order two robots can take each other's tiles turn after turn, and never arrive.
func (f *filler) sendIdle() {
	army := f.front.State.Army(f.front.Side)
	var waiting grid.Set
	for _, c := range army.Cells() {
		if f.free[c] > 0 {
			waiting.Add(c)
		}
	}
	for c := f.nearestToBlank(waiting); c >= 0; c = f.nearestToBlank(waiting) {
		if !f.send(c) || f.free[c] == 0 {
			waiting.Remove(c)
		}
	}
	for c := army.Pop(); c >= 0; c = army.Pop() {
		if f.free[c] > 0 {
			f.draft.step(c, f.refuge(c), int(f.free[c]), unexplained)
		}
	}
}

// nearestToBlank returns one of the cells that are fewest steps from blank land, or -1.
func (f *filler) nearestToBlank(cells grid.Set) grid.Cell {
	for wave := f.blank; !cells.Empty(); {
		before := wave
		if wave.Grow(&wave, f.forecast.Open(0)); wave == before {
			return -1
		}
		if found := wave.And(cells); !found.Empty() {
			return found.Pop()
		}
	}
	return -1
}

// send starts one robot toward the nearest blank tile, and of those the most hemmed in, so as to leave no holes.
func (f *filler) send(from grid.Cell) bool {
	distance, nearest := reach.Nearest(f.forecast, from, &f.blank)
	if distance == reach.Never {
		return false
	}
	target, fewest := from, len(grid.Neighbours[from])+2
	for c := nearest.Pop(); c >= 0; c = nearest.Pop() {
		if company := grid.Only(c).Around(f.blank).Count(); company < fewest {
			target, fewest = c, company
		}
	}
	f.stepToward(from, grid.Only(target), distance)
	f.blank.Remove(target)
	return true
}

// stepToward gives one free robot the first step of a way to targets that are so many turns off.
func (f *filler) stepToward(from grid.Cell, targets grid.Set, distance int) {
	cone := make(reach.Cone, distance+1)
	cone.Fill(f.forecast, targets, grid.Set{})
	steps := grid.Only(from).Around(cone[1])
	to := steps.Pop()
	f.draft.step(from, to, 1, fill)
	f.free[from]--
	f.busy.Add(to)
}

// dashForIslands starts a robot for each stretch of blank land that grass is about to cut off: all other land can
// wait. Islands may compete for robots, so each draft takes them in another order, and the search picks the best.
func (f *filler) dashForIslands(d *dice.Dice) {
	owned := f.front.State.Owned[f.front.Side]
	islands := endgame.Islands(f.front.Mine.And(f.forecast.Lasting), owned)
	for len(islands) > 0 {
		i := d.Below(len(islands))
		f.dashFor(islands[i])
		f.blank.Drop(&islands[i])
		islands = append(islands[:i], islands[i+1:]...)
	}
}

// dashFor sends the nearest free robot that can still get to an island, or else a new one.
func (f *filler) dashFor(island grid.Set) {
	nearest, least := grid.Outside, grid.Cells
	for _, c := range f.front.State.Army(f.front.Side).Cells() {
		distance, _ := reach.Nearest(f.forecast, c, &island)
		if f.free[c] > 0 && distance != reach.Never && distance < least {
			nearest, least = c, distance
		}
	}
	if nearest == grid.Outside {
		f.spawnBeside(island)
	} else {
		f.stepToward(nearest, island, least)
	}
}

// refuge is c, or a neighbour if c is about to be grass.
func (f *filler) refuge(c grid.Cell) grid.Cell {
	if exits := grid.Only(c).Around(*f.forecast.Open(1)); !exits.Has(c) && !exits.Empty() {
		return exits.Pop()
	}
	return c
}

// spawnInEmptyRegions puts a robot beside each stretch of blank land that has none, and more beside large ones.
func (f *filler) spawnInEmptyRegions(tilesPerRobot int) {
	for _, needsFirst := range [2]bool{true, false} {
		for left := f.blank; !left.Empty(); {
			stretch := grid.Only(left.Pop()).Flood(f.blank)
			left = left.Minus(stretch)
			robots := stretch.Around(f.busy).Count()
			if needsFirst && robots == 0 || !needsFirst && stretch.Count() > robots*tilesPerRobot {
				f.spawnBeside(stretch)
			}
		}
	}
}

// spawnBeside spawns one robot on the tile of mine from which it soonest gets to any of the targets.
func (f *filler) spawnBeside(targets grid.Set) {
	if f.draft.Funds == 0 {
		return
	}
	soonest := grid.Cells
	for cells := targets; !cells.Empty(); {
		soonest = min(soonest, f.front.Me.At(cells.Pop()))
	}
	cone := make(reach.Cone, max(soonest, 2)+1)
	cone.Fill(f.forecast, targets, grid.Set{})
	if sites := cone[1].And(f.front.State.Owned[f.front.Side]); !sites.Empty() {
		site := sites.Pop()
		f.draft.spawn(site, 1, fill)
		f.busy.Add(site)
	}
}
